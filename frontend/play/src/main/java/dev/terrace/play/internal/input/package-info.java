/** Handles the keys and the mouse, and keeps the messages for the HUD. It needs no display. Frame thread only. */
@Exported(to = {"cli", "desktop", "editor", "web"})
@NullMarked
package dev.terrace.play.internal.input;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
