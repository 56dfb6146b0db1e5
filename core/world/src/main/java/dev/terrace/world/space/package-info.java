/** Coordinates. x grows to the right, y downwards and z upwards, and each of them may be negative. */
@NullMarked
package dev.terrace.world.space;

import org.jspecify.annotations.NullMarked;
