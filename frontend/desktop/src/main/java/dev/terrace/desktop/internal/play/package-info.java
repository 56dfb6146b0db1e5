/** What keys and the mouse do, and what the HUD is to say. It needs no display. Frame thread only. */
@NullMarked
package dev.terrace.desktop.internal.play;

import org.jspecify.annotations.NullMarked;
