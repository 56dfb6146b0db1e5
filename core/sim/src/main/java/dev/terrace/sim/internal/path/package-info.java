/** Bounded searches for paths on one level. */
@NullMarked
package dev.terrace.sim.internal.path;

import org.jspecify.annotations.NullMarked;
