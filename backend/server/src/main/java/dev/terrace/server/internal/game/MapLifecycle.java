package dev.terrace.server.internal.game;

import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.internal.map.MapContent;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.map.RunningMaps;
import java.util.List;

/** Replaces, renames and drops running maps, and moves or removes the actors on them. Tick thread only. */
public final class MapLifecycle {
    private final RunningMaps maps;
    private final MapHandles mapHandles;
    private final MapActors actors;
    private final Listeners listeners;
    private final SavedNpcs savedNpcs;
    private final PlacedNpcs placedNpcs;

    MapLifecycle(RunningMaps maps, MapHandles mapHandles, MapActors actors, Listeners listeners) {
        this.maps = maps;
        this.mapHandles = mapHandles;
        this.actors = actors;
        this.listeners = listeners;
        savedNpcs = mapHandles.context().registry().saved();
        placedNpcs = new PlacedNpcs(mapHandles.context());
    }

    PlacedNpcs placedNpcs() {
        return placedNpcs;
    }

    /** Makes and removes the NPCs of the maps' objects. Call it in each tick, and before the game hears of a new map. */
    void updatePlacedNpcs() {
        placedNpcs.update();
    }

    /** Gives a map a new simulation, and puts its actors back where they were. */
    public void restartSimulation(RunningMap map, long tick) {
        try {
            actors.evacuate(map);
        } finally {
            map.restartSimulation(tick);
        }
    }

    /** Runs a map that was just stored, in place of any of its name. Instances of the old map stay as they are. */
    public void replace(MapContent imported) {
        replace(List.of(imported));
    }

    /** The same for several maps. The game hears of the first only once all of them run. */
    public void replace(List<MapContent> imported) {
        imported.stream().map(this::open).toList().forEach(this::reportIfInstance);
        updatePlacedNpcs();
        imported.forEach(map -> listeners.fire(
                new GameEvent.MapImported(mapHandles.handleOf(map.definition().name()))));
    }

    /** Returns the handle that the map's name had before. */
    private GameMap open(MapContent imported) {
        String name = imported.definition().name();
        RunningMap old = maps.find(name);
        GameMap before = mapHandles.handleOf(name);
        maps.open(imported, old);
        if (old != null) {
            if (old.storage().isInstance()) {
                actors.endAdmissions(name);
                savedNpcs.forget(name);
                actors.removeNpcs(name);
            }
            actors.evacuate(old);
        }
        savedNpcs.load(name, imported.npcs(), mapHandles.context());
        return before;
    }

    /** Stops running a map. Its NPCs go, all admissions to it end, and its players are put on the start map. */
    public void drop(String name) {
        actors.endAdmissions(name);
        RunningMap map = maps.find(name);
        GameMap handle = mapHandles.handleOf(name);
        if (map == null) {
            mapHandles.drop(name);
            reportIfInstance(handle);
            return;
        }
        // The snapshot of a map that is deleted keeps its NPCs as they are now.
        savedNpcs.write(maps);
        savedNpcs.forget(name);
        actors.removeNpcs(name);
        maps.drop(map);
        actors.evacuate(map);
        reportIfInstance(handle);
    }

    /** Takes note of the instances that have closed on other servers. */
    void review() {
        List<String> closed = maps.remote().review();
        closed.forEach(actors::endAdmissions);
        mapHandles.review(closed).forEach(this::reportIfInstance);
    }

    /** Runs a map under its new name, with all who were on it. */
    public void rename(RunningMap old, MapContent renamed) {
        String name = renamed.definition().name();
        if (maps.find(name) != null) {
            // The game has opened an instance under that name since the builder asked for it.
            drop(name);
        }
        RunningMap next = maps.open(renamed, old);
        if (maps.start().equals(old)) {
            maps.startOn(next);
        }
        actors.followRename(old.name(), next.name());
        savedNpcs.followRename(old.name(), name);
        drop(old.name());
    }

    private void reportIfInstance(GameMap ended) {
        if (ended.isInstance()) {
            mapHandles.closed(ended);
            listeners.fire(new GameEvent.InstanceClosed(ended));
        }
    }
}
