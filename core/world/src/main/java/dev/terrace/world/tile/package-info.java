/** Tile types, their pictures and traits, and tiles as they are placed in a cell. */
@NullMarked
package dev.terrace.world.tile;

import org.jspecify.annotations.NullMarked;
