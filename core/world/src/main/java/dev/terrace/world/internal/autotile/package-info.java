/** Chooses the tiles of a terrain set that fit together. */
@Exported(to = {"art", "editor"})
@NullMarked
package dev.terrace.world.internal.autotile;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
