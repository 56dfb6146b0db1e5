/** The painter that needs no display: it fills a Java2D image. */
@NullMarked
package dev.terrace.render.internal.paint;

import org.jspecify.annotations.NullMarked;
