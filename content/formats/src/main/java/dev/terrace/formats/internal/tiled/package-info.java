/** Converts the elements of a Tiled map into a map of a world. */
@NullMarked
package dev.terrace.formats.internal.tiled;

import org.jspecify.annotations.NullMarked;
