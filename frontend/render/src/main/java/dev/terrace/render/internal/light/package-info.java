/** Light and darkness, as one colour a cell. */
@Exported(to = "play")
@NullMarked
package dev.terrace.render.internal.light;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
