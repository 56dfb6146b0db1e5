package dev.terrace.server.internal.game;

import dev.terrace.server.game.Actor;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds actors by place, awake or asleep. It is brought up to date only when it is searched, and then only for those who
 * can have moved, so a sleeping NPC costs nothing. Tick thread only.
 */
final class ActorIndex {
    private record Place(String map, long chunkKey) {}

    private final ActorRegistry registry;
    private final Map<Place, Set<ActorHandle>> byPlace = new HashMap<>();
    private final Map<ActorHandle, Place> places = new HashMap<>();

    /** Those who are new, or may have been moved by something other than a simulation. */
    private final Set<ActorHandle> displaced = new HashSet<>();

    /** For each map, how many ticks it had simulated when the places of its awake actors were last taken. */
    private final Map<RunningMap, Long> simulatedTicks = new WeakHashMap<>();

    ActorIndex(ActorRegistry registry) {
        this.registry = registry;
    }

    void noteChange(ActorHandle handle) {
        if (handle.isGone()) {
            displaced.remove(handle);
            leave(places.remove(handle), handle);
        } else {
            displaced.add(handle);
        }
    }

    List<Actor> near(RunningMap map, SearchArea circle) {
        catchUp(map);
        List<ActorHandle> candidates = new ArrayList<>();
        // An actor is filed under its top-left cell.
        circle.chunks(SimLimits.MAX_ACTOR_SIDE_CELLS)
                .forEachKey(key -> candidates.addAll(byPlace.getOrDefault(new Place(map.name(), key), Set.of())));
        return List.copyOf(circle.select(
                candidates, ActorIndex::spanOf, handle -> handle.actor().bodyId()));
    }

    private void catchUp(RunningMap map) {
        displaced.forEach(this::file);
        displaced.clear();
        if (!Objects.equals(simulatedTicks.put(map, map.simulatedTicks()), map.simulatedTicks())) {
            for (SimActor body : map.simulatedActors()) {
                ActorHandle handle = registry.get(body.id());
                if (handle != null && !handle.isGone()) {
                    file(handle);
                }
            }
        }
    }

    private void file(ActorHandle handle) {
        Place place = new Place(handle.mapName(), handle.cell().chunk().key());
        Place before = places.put(handle, place);
        if (!place.equals(before)) {
            leave(before, handle);
            byPlace.computeIfAbsent(place, unused -> new HashSet<>()).add(handle);
        }
    }

    private void leave(@Nullable Place place, ActorHandle handle) {
        if (place != null) {
            byPlace.computeIfPresent(place, (unused, here) -> here.remove(handle) && here.isEmpty() ? null : here);
        }
    }

    private static SearchArea.Span spanOf(ActorHandle handle) {
        SimActor body = handle.body();
        CellPos cell = handle.cell();
        Point first = body != null && body.isPlaced() ? body.motion().centre() : Point.centreOf(cell.x(), cell.y());
        int furtherCells = handle instanceof NpcHandle npc ? npc.kind().sizeCells() - 1 : 0;
        return new SearchArea.Span(first, first.plus(Point.cornerOf(furtherCells, furtherCells)));
    }
}
