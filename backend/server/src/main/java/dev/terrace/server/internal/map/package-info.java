/** A map as it runs: its simulation, the chunks in memory, and edits. Not API. */
@NullMarked
package dev.terrace.server.internal.map;

import org.jspecify.annotations.NullMarked;
