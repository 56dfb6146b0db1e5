/** Immutable chunks of 32 x 32 cells, and changes to them. */
@NullMarked
package dev.terrace.world.chunk;

import org.jspecify.annotations.NullMarked;
