/** Converts between cells and pixels on the screen. */
@NullMarked
package dev.terrace.render.internal.view;

import org.jspecify.annotations.NullMarked;
