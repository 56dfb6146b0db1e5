/** Finds authoring mistakes in stored maps. */
@NullMarked
package dev.terrace.sim.internal.check;

import org.jspecify.annotations.NullMarked;
