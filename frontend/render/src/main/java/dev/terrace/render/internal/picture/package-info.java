/** A picture of a whole map, or of a region of it. */
@NullMarked
package dev.terrace.render.internal.picture;

import org.jspecify.annotations.NullMarked;
