/** Who sees what: fields of view, and the rules between levels. */
@NullMarked
package dev.terrace.sim.internal.sight;

import org.jspecify.annotations.NullMarked;
