/** The shape of an island: its coast, its city and its resource sites. */
@Exported(to = {"cli", "editor"})
@NullMarked
package dev.terrace.generate.internal.island;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
