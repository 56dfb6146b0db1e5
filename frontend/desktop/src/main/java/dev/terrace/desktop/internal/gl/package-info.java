/** Paints scenes with OpenGL ES 2.0. It uses only the GL20 that it is given, on that context's thread. */
@Exported(to = "editor")
@NullMarked
package dev.terrace.desktop.internal.gl;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
