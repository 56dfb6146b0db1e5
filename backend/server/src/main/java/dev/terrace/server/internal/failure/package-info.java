/** How a server notices, counts and logs what goes wrong in it and in its game. Not API. */
@Exported(to = {"cli", "cluster", "scenario", "script"})
@NullMarked
package dev.terrace.server.internal.failure;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
