/** Quads in primitive buffers, and the key that orders them. */
@Exported(to = {"desktop", "editor", "play", "web"})
@NullMarked
package dev.terrace.render.internal.quad;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
