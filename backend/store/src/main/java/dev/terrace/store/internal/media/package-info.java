/** Reads and checks the files in a world's art and sounds folders. Not API. */
@Exported(to = {"cli", "cluster", "server"})
@NullMarked
package dev.terrace.store.internal.media;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
