package dev.terrace.sim.internal.cells;

import dev.terrace.sim.internal.actor.Bodies;
import dev.terrace.sim.internal.actor.TickClock;
import dev.terrace.sim.internal.model.Event;
import dev.terrace.sim.internal.model.GameRules;
import dev.terrace.sim.internal.model.SimSettings;
import dev.terrace.world.map.MapDefinition;
import java.util.function.Consumer;

/** The parts of a running map that the rules share. */
public record MapState(
        SimSettings settings,
        GameRules game,
        TickClock clock,
        Levels levels,
        MapObjects objects,
        MapWalls walls,
        LoadedCells cells,
        Bodies bodies,
        Consumer<Event> events) {

    /** A map with no objects, chunks or actors yet. */
    public static MapState of(MapDefinition map, SimSettings settings, GameRules game, Consumer<Event> events) {
        Levels levels = new Levels(map);
        MapObjects objects = new MapObjects();
        LoadedCells cells = new LoadedCells(levels, objects);
        return new MapState(
                settings, game, new TickClock(), levels, objects, new MapWalls(levels), cells, new Bodies(), events);
    }

    public void emit(Event event) {
        events.accept(event);
    }
}
