/** The one way in for changes to a map: each map's queue of edits, their checks and their effects. Not API. */
@Exported(to = "scenario")
@NullMarked
package dev.terrace.server.internal.edit;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
