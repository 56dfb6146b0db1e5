/** What a client knows of its map, and the pipeline that unpacks and meshes chunks off the frame thread. */
@Exported(to = {"bots", "desktop", "editor", "play", "scenario", "testkit", "web"})
@NullMarked
package dev.terrace.client.internal.terrain;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
