/** The client: one player's connection, and all that it is told. It has no graphics. Not API. */
@Exported(to = {"bots", "cli", "desktop", "editor", "play", "scenario", "testkit", "web"})
@NullMarked
package dev.terrace.client.internal;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
