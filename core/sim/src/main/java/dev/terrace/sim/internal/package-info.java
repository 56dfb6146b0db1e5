/** The rules of one map, as a function from a tick's inputs to its events. */
@NullMarked
package dev.terrace.sim.internal;

import org.jspecify.annotations.NullMarked;
