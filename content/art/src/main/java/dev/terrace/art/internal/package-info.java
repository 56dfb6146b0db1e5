/** The built-in tiles, sprites and buildings, and helpers that lay out maps with them. */
@Exported(to = {"cli", "editor", "formats", "generate", "play", "studio", "testkit"})
@NullMarked
package dev.terrace.art.internal;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
