/** A game's own sprites and sounds, as plain data. */
@Exported(to = {"client", "desktop", "editor", "play", "protocol", "render", "server", "store", "web"})
@NullMarked
package dev.terrace.world.internal.media;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
