/** The walls that tiles' collision shapes make. Imports and the server's edits work them out in the same way. */
@NullMarked
@Exported(to = {"cli", "editor", "formats", "server", "store"})
package dev.terrace.world.internal.tilewall;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
