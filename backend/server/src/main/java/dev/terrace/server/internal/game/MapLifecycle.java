package dev.terrace.server.internal.game;

import dev.terrace.server.game.GameEvent;
import dev.terrace.server.internal.map.MapContent;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.map.RunningMaps;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Replaces, renames and drops running maps, and moves or removes the actors on them. Tick thread only. */
public final class MapLifecycle {
    private final RunningMaps maps;
    private final MapHandles mapHandles;
    private final MapActors actors;
    private final Listeners listeners;

    MapLifecycle(RunningMaps maps, MapHandles mapHandles, MapActors actors, Listeners listeners) {
        this.maps = maps;
        this.mapHandles = mapHandles;
        this.actors = actors;
        this.listeners = listeners;
    }

    /** Gives a map a new simulation, and puts its actors back where they were. */
    public void restartSimulation(RunningMap map, long tick) {
        try {
            actors.evacuate(map);
        } finally {
            map.restartSimulation(tick);
        }
    }

    /** Runs a map that was just imported, in place of any of its name and of that one's instances. */
    public void replace(MapContent imported) {
        String name = imported.definition().name();
        Set<String> names = new LinkedHashSet<>(List.of(name));
        maps.all().stream()
                .filter(map -> map.storage().storedName().equals(name))
                .forEach(map -> names.add(map.name()));
        for (String each : names) {
            RunningMap old = maps.find(each);
            RunningMap next = maps.open(imported, each);
            if (old != null) {
                mapHandles.context().edits().ofGame().carryOver(old, next);
                actors.evacuate(old);
            }
        }
        names.forEach(each -> listeners.fire(new GameEvent.MapImported(mapHandles.handleOf(each))));
    }

    /** Stops running a map. Its NPCs go, and its players are put on the start map. */
    public void drop(String name) {
        RunningMap map = maps.find(name);
        if (map == null) {
            mapHandles.drop(name);
            return;
        }
        actors.removeNpcs(name);
        maps.drop(map);
        actors.evacuate(map);
    }

    /** Runs a map under its new name, with all who were on it. */
    public void rename(RunningMap old, MapContent renamed) {
        RunningMap next = maps.open(renamed, renamed.definition().name());
        mapHandles.context().edits().ofGame().carryOver(old, next);
        if (maps.start().equals(old)) {
            maps.startOn(next);
        }
        actors.followRename(old.name(), next.name());
        // The old map, and any instance that the game has opened of it since the renaming began.
        maps.all().stream()
                .filter(map -> map.storage().storedName().equals(old.name()))
                .forEach(map -> drop(map.name()));
    }
}
