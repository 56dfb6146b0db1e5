/** Generated maps, and the generators that a map can name. */
@Exported(to = {"cli", "editor"})
@NullMarked
package dev.terrace.generate.internal;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
