/** Where actors may be and go: steps, flight, falls and settling, and the plates and triggers that they set off. */
@NullMarked
package dev.terrace.sim.internal.move;

import org.jspecify.annotations.NullMarked;
