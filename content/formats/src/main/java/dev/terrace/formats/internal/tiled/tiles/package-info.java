/** Turns Tiled's tilesets into tile types, terrain sets and collision shapes. */
@NullMarked
package dev.terrace.formats.internal.tiled.tiles;

import org.jspecify.annotations.NullMarked;
