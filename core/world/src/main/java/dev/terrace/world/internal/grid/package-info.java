/** Where the cells of each layout lie in a level's pixels. */
@Exported(to = {"editor", "formats", "render"})
@NullMarked
package dev.terrace.world.internal.grid;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
