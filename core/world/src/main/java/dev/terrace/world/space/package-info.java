/** Coordinates. x grows right, y down and z up, and negative values are ordinary. */
@NullMarked
package dev.terrace.world.space;

import org.jspecify.annotations.NullMarked;
