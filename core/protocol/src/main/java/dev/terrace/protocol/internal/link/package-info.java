/** What carries messages between a server and a client: a WebSocket, or calls within one process. */
@Exported(to = {"bots", "cli", "client", "cluster", "desktop", "scenario", "server", "web"})
@NullMarked
package dev.terrace.protocol.internal.link;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
