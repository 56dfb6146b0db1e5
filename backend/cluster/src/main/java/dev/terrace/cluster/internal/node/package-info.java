/** One node of a cluster: its membership, its maps, and the way from any node to any map. */
@NullMarked
package dev.terrace.cluster.internal.node;

import org.jspecify.annotations.NullMarked;
