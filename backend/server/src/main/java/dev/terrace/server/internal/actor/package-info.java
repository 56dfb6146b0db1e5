/** The life cycle that players and NPCs share. */
@Exported(to = "scenario")
@NullMarked
package dev.terrace.server.internal.actor;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
