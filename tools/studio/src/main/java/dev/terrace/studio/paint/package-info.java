/** The canvas, the palette and the patterns that all the art is drawn with. */
@NullMarked
package dev.terrace.studio.paint;

import org.jspecify.annotations.NullMarked;
