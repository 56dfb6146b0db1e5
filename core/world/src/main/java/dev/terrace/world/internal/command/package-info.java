/** The commands that an actor sends to the simulation, shared by the client, the protocol and the server. */
@Exported(to = {"client", "protocol", "scenario", "server", "sim", "testkit"})
@NullMarked
package dev.terrace.world.internal.command;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
