/** A world in PostgreSQL, and what the nodes of its cluster keep there. */
@Exported(to = "cli")
@NullMarked
package dev.terrace.cluster.internal.postgres;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
