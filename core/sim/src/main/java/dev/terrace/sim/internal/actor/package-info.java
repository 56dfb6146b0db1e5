/** The state of actors, and the index that finds them by place. */
@NullMarked
package dev.terrace.sim.internal.actor;

import org.jspecify.annotations.NullMarked;
