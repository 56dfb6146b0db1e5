/** Rays and projectiles. Not API. */
@Exported(to = "client")
@NullMarked
package dev.terrace.sim.internal.shot;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
