/** What all parts of a cluster share. */
@NullMarked
package dev.terrace.cluster.internal;

import org.jspecify.annotations.NullMarked;
