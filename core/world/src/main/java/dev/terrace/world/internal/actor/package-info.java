/** The state of an actor and the changes to it, which the simulation, the server and the store share. */
@Exported(to = {"cluster", "scenario", "server", "sim", "store"})
@NullMarked
package dev.terrace.world.internal.actor;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
