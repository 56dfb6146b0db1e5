/** Between the world's values and their messages. Decoding throws a TerraceException for a bad value. */
@Exported(to = {"client", "desktop", "editor", "scenario", "server"})
@NullMarked
package dev.terrace.protocol.internal.codec;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
