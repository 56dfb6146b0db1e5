/** Players: logging in, their commands, moving between maps, and leaving. Not API. */
@Exported(to = {"cluster", "scenario"})
@NullMarked
package dev.terrace.server.internal.player;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
