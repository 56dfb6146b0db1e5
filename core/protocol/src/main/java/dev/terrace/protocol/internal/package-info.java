/** The protocol's version and limits, and how messages are framed. Not API: the .proto file is. */
@NullMarked
package dev.terrace.protocol.internal;

import org.jspecify.annotations.NullMarked;
