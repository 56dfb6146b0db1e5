/** The protocol's version and limits, and how messages are framed. Not API: the .proto file is. */
@Exported(to = {"cli", "client", "cluster", "server"})
@NullMarked
package dev.terrace.protocol.internal;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
