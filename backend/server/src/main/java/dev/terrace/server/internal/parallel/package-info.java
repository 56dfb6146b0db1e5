/** How the parts of a tick that run no game code use several threads, with the results of one. Not API. */
@NullMarked
@Exported(to = "scenario")
package dev.terrace.server.internal.parallel;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
