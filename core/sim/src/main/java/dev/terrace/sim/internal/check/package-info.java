/** Finds faults of authoring in maps at rest. */
@NullMarked
package dev.terrace.sim.internal.check;

import org.jspecify.annotations.NullMarked;
