/** Handles the keys and the mouse, and keeps the messages for the HUD. It needs no display. Frame thread only. */
@Exported(to = {"cli", "editor"})
@NullMarked
package dev.terrace.desktop.internal.input;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
