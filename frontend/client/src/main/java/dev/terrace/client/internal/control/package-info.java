/** Turns what a player wants into commands. Not API. */
@Exported(to = {"bots", "cli", "desktop", "editor", "play", "scenario", "testkit"})
@NullMarked
package dev.terrace.client.internal.control;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
