/** Sparse grids of numbers that may be larger than the heap. */
@NullMarked
package dev.terrace.formats.internal.cells;

import org.jspecify.annotations.NullMarked;
