/** Where actors may be and go: steps, flight, falls, settling, and what they set off on the way. */
@NullMarked
package dev.terrace.sim.internal.move;

import org.jspecify.annotations.NullMarked;
