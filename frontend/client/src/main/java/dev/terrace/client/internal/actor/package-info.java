/** The actors that a client is told of, and the player's own state. Not API. */
@Exported(to = {"bots", "cli", "desktop", "play", "scenario", "testkit", "web"})
@NullMarked
package dev.terrace.client.internal.actor;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
