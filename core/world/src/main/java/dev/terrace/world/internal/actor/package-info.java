/** The state of an actor and the changes to it, which the simulation, the server and the store share. */
@NullMarked
package dev.terrace.world.internal.actor;

import org.jspecify.annotations.NullMarked;
