/** Finds a world's scripts, and keeps the running ones in step with their files. */
@Exported(to = "cli")
@NullMarked
package dev.terrace.script.internal;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
