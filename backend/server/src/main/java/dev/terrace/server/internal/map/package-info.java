/** The runtime of each map, which owns its simulation, objects, chunks, edits and unsaved writes. Not API. */
@Exported(to = {"cluster", "scenario"})
@NullMarked
package dev.terrace.server.internal.map;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
