/** Quads in primitive buffers, and the key that orders them. */
@NullMarked
package dev.terrace.render.internal.quad;

import org.jspecify.annotations.NullMarked;
