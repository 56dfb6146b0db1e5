/** Handles the keys and the mouse, and keeps the messages for the HUD. It needs no display. Frame thread only. */
@NullMarked
package dev.terrace.desktop.internal.input;

import org.jspecify.annotations.NullMarked;
