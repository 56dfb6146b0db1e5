/** Polygon walls: their shapes, and the square cells that they are cut into. */
@Exported(
        to = {"cli", "client", "desktop", "editor", "formats", "play", "protocol", "render", "server", "sim", "store"})
@NullMarked
package dev.terrace.world.internal.wall;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
