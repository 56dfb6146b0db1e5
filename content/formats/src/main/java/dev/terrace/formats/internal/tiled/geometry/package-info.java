/** Converts between Tiled's pixels and a level's cells, in every orientation. */
@NullMarked
package dev.terrace.formats.internal.tiled.geometry;

import org.jspecify.annotations.NullMarked;
