/** What the simulation shows to its host: settings, limits, actors and events. */
@Exported(to = {"play", "server"})
@NullMarked
package dev.terrace.sim.internal.model;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
