package dev.terrace.server.internal.game;

import dev.terrace.server.game.GameEvent;
import dev.terrace.server.internal.map.MapContent;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.map.RunningMaps;
import dev.terrace.server.internal.player.Players;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Replaces, renames and drops running maps, and moves or removes the actors on them. Tick thread only. */
public final class MapLifecycle {
    private final RunningMaps maps;
    private final MapHandles mapHandles;
    private final ActorRegistry registry;
    private final Players players;
    private final Listeners listeners;

    MapLifecycle(
            RunningMaps maps, MapHandles mapHandles, ActorRegistry registry, Players players, Listeners listeners) {
        this.maps = maps;
        this.mapHandles = mapHandles;
        this.registry = registry;
        this.players = players;
        this.listeners = listeners;
    }

    /** Gives a map a new simulation, and puts its actors back where they were. */
    public void restartSimulation(RunningMap map, long tick) {
        try {
            npcsOn(map).forEach(NpcHandle::sleep);
            players.rescueFrom(map);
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
                npcsOn(old).forEach(npc -> npc.moveTo(next));
                players.rescueFrom(old);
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
        npcsOn(map).forEach(NpcHandle::remove);
        maps.drop(map);
        players.rescueFrom(map);
    }

    /** Runs a map under its new name, with all who were on it. */
    public void rename(RunningMap old, MapContent renamed) {
        RunningMap next = maps.open(renamed, renamed.definition().name());
        mapHandles.context().edits().ofGame().carryOver(old, next);
        if (maps.start().equals(old)) {
            maps.startOn(next);
        }
        npcsOn(old).forEach(npc -> npc.moveTo(next));
        players.all().stream()
                .filter(player -> player.map().equals(old))
                .forEach(player -> player.travel(next.name(), player.state().position()));
        // The old map, and any instance that the game has opened of it since the renaming began.
        maps.all().stream()
                .filter(map -> map.storage().storedName().equals(old.name()))
                .forEach(map -> drop(map.name()));
    }

    private List<NpcHandle> npcsOn(RunningMap map) {
        return registry.all(NpcHandle.class).stream()
                .filter(npc -> npc.running().equals(map))
                .toList();
    }
}
