/** What carries messages between a server and a client: a WebSocket, or calls within one process. */
@NullMarked
package dev.terrace.protocol.internal.link;

import org.jspecify.annotations.NullMarked;
