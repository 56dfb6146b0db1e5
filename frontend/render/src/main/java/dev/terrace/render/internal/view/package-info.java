/** Converts between cells and pixels on the screen. */
@Exported(to = {"cli", "desktop", "editor", "play", "web"})
@NullMarked
package dev.terrace.render.internal.view;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
