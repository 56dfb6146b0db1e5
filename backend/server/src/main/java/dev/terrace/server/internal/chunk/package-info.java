/** The chunks of a map that are in memory, and their loading and eviction. Not API. */
@NullMarked
package dev.terrace.server.internal.chunk;

import org.jspecify.annotations.NullMarked;
