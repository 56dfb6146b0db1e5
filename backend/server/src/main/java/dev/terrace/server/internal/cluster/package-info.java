/** The one seam between a server and the cluster that it may be part of, and the messages that cross it. Not API. */
@NullMarked
package dev.terrace.server.internal.cluster;

import org.jspecify.annotations.NullMarked;
