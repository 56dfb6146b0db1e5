/** The part of a map that the rules hold: its levels, its objects and the chunks around its actors. */
@Exported(to = "server")
@NullMarked
package dev.terrace.sim.internal.cells;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
