/** The mesher: chunks and objects become quads. */
@NullMarked
package dev.terrace.render.internal.mesh;

import org.jspecify.annotations.NullMarked;
