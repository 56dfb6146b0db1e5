/** What a player can ask for, the keys that ask for it, and the file that they are kept in. */
@Exported(to = {"desktop", "editor", "web"})
@NullMarked
package dev.terrace.play.internal.keys;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
