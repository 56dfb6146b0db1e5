/** Reads Tiled's files into trees of elements in the shape of its XML, and layer data into grids. */
@NullMarked
package dev.terrace.formats.internal.tiled.document;

import org.jspecify.annotations.NullMarked;
