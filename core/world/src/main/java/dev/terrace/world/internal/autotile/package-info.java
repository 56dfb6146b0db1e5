/** Chooses the tiles of a terrain set that fit together. */
@NullMarked
package dev.terrace.world.internal.autotile;

import org.jspecify.annotations.NullMarked;
