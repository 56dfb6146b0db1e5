/** The client's end of a connection. Not API. */
@Exported(to = {"bots", "cli", "desktop", "editor", "play", "web"})
@NullMarked
package dev.terrace.client.internal.net;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
