/** A picture of a whole map, or of a region of it. */
@Exported(to = "cli")
@NullMarked
package dev.terrace.render.internal.picture;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
