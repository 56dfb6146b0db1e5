/** Bounded searches for paths on one level. */
@Exported(to = "client")
@NullMarked
package dev.terrace.sim.internal.path;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
