/** The game window, and the connection that it plays on. */
@Exported(to = {"cli", "editor"})
@NullMarked
package dev.terrace.desktop.internal.window;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
