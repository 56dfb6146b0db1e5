/** An actor's statuses and profile, the reasons for refusing a command, and what is saved of a player. */
@NullMarked
package dev.terrace.world.actor;

import org.jspecify.annotations.NullMarked;
