/** The server's end of a link: its limits, what waits to be read, and the WebSocket endpoint. Not API. */
@Exported(to = {"cli", "cluster", "script"})
@NullMarked
package dev.terrace.server.internal.connection;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
