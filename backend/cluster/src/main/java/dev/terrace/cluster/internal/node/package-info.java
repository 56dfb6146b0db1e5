/** One node of a cluster: its membership, its maps, and the way from any node to any map. */
@Exported(to = "cli")
@NullMarked
package dev.terrace.cluster.internal.node;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
