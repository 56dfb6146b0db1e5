/** Between the world's values and their messages. Decoding throws a TerraceException for a bad value. */
@NullMarked
package dev.terrace.protocol.internal.codec;

import org.jspecify.annotations.NullMarked;
