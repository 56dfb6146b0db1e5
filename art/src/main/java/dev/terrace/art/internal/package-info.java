/** The built-in tiles and sprites, and the sample map that is made of them. */
@NullMarked
package dev.terrace.art.internal;

import org.jspecify.annotations.NullMarked;
