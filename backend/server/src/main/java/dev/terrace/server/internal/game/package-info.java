/** Implements the game API on the server's parts. */
@Exported(to = {"cluster", "script"})
@NullMarked
package dev.terrace.server.internal.game;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
