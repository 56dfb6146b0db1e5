package dev.terrace.server.internal.game;

import dev.terrace.server.game.GameMap;
import dev.terrace.server.internal.map.EditQueue;
import dev.terrace.server.internal.map.Maps;
import java.util.function.Function;

/** What the game's handles work with. */
record Stagehands(Maps maps, EditQueue edits, Cast cast, Timers timers, Function<String, GameMap> mapHandles) {}
