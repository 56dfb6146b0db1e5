/** The server: one tick of everything, and the threads that run it. Not API. */
@Exported(to = {"cli", "cluster", "scenario", "testkit"})
@NullMarked
package dev.terrace.server.internal;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
