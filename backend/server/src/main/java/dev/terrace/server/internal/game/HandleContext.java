package dev.terrace.server.internal.game;

import dev.terrace.server.game.GameMap;
import dev.terrace.server.internal.map.RunningMaps;
import java.util.function.Function;

/** The parts of the server that the game's handles of maps and actors need. */
record HandleContext(
        RunningMaps maps,
        ActorRegistry registry,
        Timers timers,
        CallOrigin origin,
        Listeners listeners,
        CellReader cells,
        GameInterfaces interfaces,
        Function<String, GameMap> mapHandles) {}
