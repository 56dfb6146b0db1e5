/** The part of a map that the rules hold: its levels, its objects and the chunks around its actors. */
@NullMarked
package dev.terrace.sim.internal.cells;

import org.jspecify.annotations.NullMarked;
