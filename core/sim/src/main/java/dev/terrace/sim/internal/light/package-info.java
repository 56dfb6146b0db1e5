/** Light: how it spreads, and which cells it reaches for an observer. */
@NullMarked
package dev.terrace.sim.internal.light;

import org.jspecify.annotations.NullMarked;
