/** The runtime of each map, which owns its simulation, objects, chunks, edits and unsaved writes. Not API. */
@NullMarked
package dev.terrace.server.internal.map;

import org.jspecify.annotations.NullMarked;
