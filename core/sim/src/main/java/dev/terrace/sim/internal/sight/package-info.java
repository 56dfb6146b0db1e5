/** Who sees what: fields of view, and the rules between levels. */
@Exported(to = {"play", "server"})
@NullMarked
package dev.terrace.sim.internal.sight;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
