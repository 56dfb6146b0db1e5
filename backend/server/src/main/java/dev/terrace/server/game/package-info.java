/** The server side of a game. The tick thread calls the game, and only the tick thread may call anything here. */
@NullMarked
package dev.terrace.server.game;

import org.jspecify.annotations.NullMarked;
