/** The built-in tiles, sprites and buildings, and helpers that lay out maps with them. */
@NullMarked
package dev.terrace.art.internal;

import org.jspecify.annotations.NullMarked;
