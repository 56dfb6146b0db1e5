/** All that one frame shows, in the order of painting. */
@Exported(to = {"desktop", "play", "web"})
@NullMarked
package dev.terrace.render.internal.scene;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
