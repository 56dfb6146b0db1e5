/** Worlds and players at rest: the world folder, its settings, and what any store offers. Not API. */
@Exported(to = {"cli", "cluster", "scenario", "server"})
@NullMarked
package dev.terrace.store.internal;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
