/** Polygon walls: their shapes, and the square cells that they are cut into. */
@NullMarked
package dev.terrace.world.internal.wall;

import org.jspecify.annotations.NullMarked;
