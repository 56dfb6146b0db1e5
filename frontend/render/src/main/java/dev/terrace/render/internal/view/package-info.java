/** From cells to pixels and back. */
@NullMarked
package dev.terrace.render.internal.view;

import org.jspecify.annotations.NullMarked;
