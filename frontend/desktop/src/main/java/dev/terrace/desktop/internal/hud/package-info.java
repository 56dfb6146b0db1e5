/** What is drawn over the world. It allocates nothing in a steady frame. Frame thread only. */
@Exported(to = "editor")
@NullMarked
package dev.terrace.desktop.internal.hud;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
