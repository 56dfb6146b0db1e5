/** The sprites and sounds that a server holds, and the cues by which a game plays them. */
@Exported(to = "cluster")
@NullMarked
package dev.terrace.server.internal.media;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
