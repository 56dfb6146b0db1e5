/** Runs a world on several nodes. docs/cluster.md is the guide. */
@NullMarked
package dev.terrace.cluster;

import org.jspecify.annotations.NullMarked;
