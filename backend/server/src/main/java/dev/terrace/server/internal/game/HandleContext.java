package dev.terrace.server.internal.game;

import dev.terrace.server.game.GameMap;
import dev.terrace.server.internal.map.RunningMaps;
import java.util.function.Function;

/** What the game's handles work with. */
record HandleContext(RunningMaps maps, ActorRegistry registry, Timers timers, Function<String, GameMap> mapHandles) {}
