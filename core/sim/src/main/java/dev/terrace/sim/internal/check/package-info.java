/** Finds authoring mistakes in stored maps. */
@Exported(to = {"cli", "server"})
@NullMarked
package dev.terrace.sim.internal.check;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
