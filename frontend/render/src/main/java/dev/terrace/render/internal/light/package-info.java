/** Light and darkness, as one colour a cell. */
@NullMarked
package dev.terrace.render.internal.light;

import org.jspecify.annotations.NullMarked;
