/** Reads Tiled's files into trees of elements in the shape of its XML, and layer data into grids. */
@NullMarked
@Exported(to = "cli")
package dev.terrace.formats.internal.tiled.document;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
