/** The streamed world as a picture, with no window, input or HUD. Use it from the client's frame thread. */
@Exported(to = {"cli", "desktop", "editor", "web"})
@NullMarked
package dev.terrace.play.internal.view;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
