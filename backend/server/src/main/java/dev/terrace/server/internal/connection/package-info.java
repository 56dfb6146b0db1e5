/** The server's end of a link: its limits, what waits to be read, and the WebSocket endpoint. Not API. */
@NullMarked
package dev.terrace.server.internal.connection;

import org.jspecify.annotations.NullMarked;
