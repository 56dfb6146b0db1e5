/** The rules of one map, as a function from a tick's inputs to its events. */
@Exported(to = "server")
@NullMarked
package dev.terrace.sim.internal;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
