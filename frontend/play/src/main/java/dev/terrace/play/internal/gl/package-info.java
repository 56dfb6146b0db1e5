/** Paints scenes with OpenGL ES 2.0. It uses only the GL20 that it is given, on that context's thread. */
@Exported(to = {"desktop", "editor", "web"})
@NullMarked
package dev.terrace.play.internal.gl;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
