/** The one seam between a server and the cluster that it may be part of, and the messages that cross it. Not API. */
@Exported(to = "cluster")
@NullMarked
package dev.terrace.server.internal.cluster;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
