/** Writes a map as an infinite TMX map with its images, in an order that depends on its content alone. */
@NullMarked
package dev.terrace.formats.internal.tiled.export;

import org.jspecify.annotations.NullMarked;
