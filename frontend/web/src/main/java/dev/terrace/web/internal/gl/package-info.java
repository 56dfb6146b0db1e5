/** The canvas, WebGL and image decoding. */
@NullMarked
package dev.terrace.web.internal.gl;

import org.jspecify.annotations.NullMarked;
