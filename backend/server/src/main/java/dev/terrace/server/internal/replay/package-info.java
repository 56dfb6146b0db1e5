/** Records what each map's simulation is given, and plays that again. */
@Exported(to = "cli")
@NullMarked
package dev.terrace.server.internal.replay;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
