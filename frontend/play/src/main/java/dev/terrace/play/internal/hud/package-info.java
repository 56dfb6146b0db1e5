/** What the HUD says and where it goes, for each platform to draw in its own way. Places are in points from the top left. Frame thread only. */
@Exported(to = {"desktop", "web"})
@NullMarked
package dev.terrace.play.internal.hud;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
