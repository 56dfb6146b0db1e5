/** Decides what a game's animations, effects, sounds and music look and sound like at each moment. It draws and plays nothing. */
@Exported(to = {"desktop", "play", "web"})
@NullMarked
package dev.terrace.client.internal.media;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
