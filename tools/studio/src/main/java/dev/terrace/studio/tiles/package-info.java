/** Draws the tiles, one class for each theme. */
@NullMarked
package dev.terrace.studio.tiles;

import org.jspecify.annotations.NullMarked;
