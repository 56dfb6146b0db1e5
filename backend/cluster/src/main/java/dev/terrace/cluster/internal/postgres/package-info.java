/** A world in PostgreSQL, and what the nodes of its cluster keep there. */
@NullMarked
package dev.terrace.cluster.internal.postgres;

import org.jspecify.annotations.NullMarked;
