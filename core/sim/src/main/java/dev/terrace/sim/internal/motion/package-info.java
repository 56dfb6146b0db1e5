/** Free movement as pure functions of whole numbers, so that a client can predict it exactly. */
@Exported(to = {"client", "server"})
@NullMarked
package dev.terrace.sim.internal.motion;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
