/** The mesher: chunks and objects become quads. */
@Exported(to = {"desktop", "editor", "play", "web"})
@NullMarked
package dev.terrace.render.internal.mesh;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
