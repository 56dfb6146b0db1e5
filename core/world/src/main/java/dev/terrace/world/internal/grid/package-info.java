/** Where the cells of each layout lie in a level's pixels. */
@NullMarked
package dev.terrace.world.internal.grid;

import org.jspecify.annotations.NullMarked;
