package dev.terrace.sim.internal.cells;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.actor.BodyRegistry;
import dev.terrace.sim.internal.actor.TickClock;
import dev.terrace.sim.internal.model.GameRules;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.sim.internal.model.SimSettings;
import dev.terrace.sim.internal.motion.Pace;
import dev.terrace.world.map.MapDefinition;
import java.util.function.Consumer;

/** The parts of a running map that the rules share. */
public record MapState(
        SimSettings settings,
        GameRules game,
        TickClock clock,
        LevelStack levels,
        MapObjects objects,
        MapWalls walls,
        LoadedCells cells,
        BodyRegistry bodies,
        Consumer<SimEvent> events) {

    /** Creates the state of a map that has no objects, chunks or actors yet. */
    public static MapState of(MapDefinition map, SimSettings settings, GameRules game, Consumer<SimEvent> events) {
        LevelStack levels = new LevelStack(map);
        MapObjects objects = new MapObjects();
        LoadedCells cells = new LoadedCells(levels, objects);
        return new MapState(
                settings,
                game,
                new TickClock(),
                levels,
                objects,
                new MapWalls(levels),
                cells,
                new BodyRegistry(),
                events);
    }

    public Pace paceOf(Body body) {
        return Pace.of(body.speed(), settings.stepTicks(), levels.map().movement());
    }

    /** The longest that any one action makes an actor wait. */
    public int longestWaitTicks(Body body) {
        return Math.max(settings.stepTicks(), paceOf(body).stepTicks());
    }

    public void emit(SimEvent event) {
        events.accept(event);
    }
}
