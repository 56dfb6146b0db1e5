/** What a player can ask for, the keys that ask for it, and the file that they are kept in. */
@Exported(to = {"cli", "editor"})
@NullMarked
package dev.terrace.desktop.internal.keys;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
