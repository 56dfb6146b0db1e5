/** Turns the shape of an island into built-in tiles: shores, woods, streets and houses. */
@Exported(to = "editor")
@NullMarked
package dev.terrace.generate.internal.scenery;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
