/** The commands that an actor sends to the simulation, shared by the client, the protocol and the server. */
@NullMarked
package dev.terrace.world.internal.command;

import org.jspecify.annotations.NullMarked;
