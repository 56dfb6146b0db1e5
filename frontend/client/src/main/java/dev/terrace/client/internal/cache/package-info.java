/** Chunks and images by hash, kept so that they are downloaded once. Not API. */
@Exported(to = {"bots", "cli", "desktop", "scenario", "web"})
@NullMarked
package dev.terrace.client.internal.cache;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
