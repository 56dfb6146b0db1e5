/** What actors can ask for, why they can be refused, and what is saved of a player. */
@NullMarked
package dev.terrace.world.actor;

import org.jspecify.annotations.NullMarked;
