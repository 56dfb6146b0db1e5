/** Turns a source's images into PNG assets, and cuts sheets into tiles. */
@NullMarked
package dev.terrace.formats.internal.image;

import org.jspecify.annotations.NullMarked;
