/** A world as a folder on disk, with its settings. Not API. */
@Exported(to = {"cli", "cluster", "scenario", "script", "server", "testkit"})
@NullMarked
package dev.terrace.store.internal.folder;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
