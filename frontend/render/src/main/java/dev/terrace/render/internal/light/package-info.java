/** Light and darkness, as one colour a cell. */
@Exported(to = "desktop")
@NullMarked
package dev.terrace.render.internal.light;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
