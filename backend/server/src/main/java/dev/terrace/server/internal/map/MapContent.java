package dev.terrace.server.internal.map;

import dev.terrace.store.internal.MapEntry;
import dev.terrace.store.internal.PackedMap;
import dev.terrace.store.internal.SavedNpc;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import java.util.List;
import java.util.Set;

/**
 * All of a map that is in memory whenever it runs.
 *
 * @param madeByGames the ids of the objects that nobody authored
 */
public record MapContent(
        MapDefinition definition,
        List<MapObject> objects,
        List<SavedNpc> npcs,
        List<MapEntry> entries,
        Set<Integer> madeByGames) {
    /** For an instance, where it does not matter who made an object. */
    public MapContent(MapDefinition definition, List<MapObject> objects, List<SavedNpc> npcs, List<MapEntry> entries) {
        this(definition, objects, npcs, entries, Set.of());
    }

    /** Reads a stored map with its NPCs, data and timers, which may wait for a disk. */
    public static MapContent read(WorldStore store, String name) {
        MapSource source = store.map(name);
        List<MapObject> objects =
                source.objects().stream().map(new Interner()::share).toList();
        return new MapContent(
                source.definition(),
                objects,
                store.npcs(name),
                store.mapEntries(name),
                store.madeByGames(name, objects));
    }

    /** Reads a map's definition and objects, which may wait for a disk. */
    public static MapContent of(MapSource source) {
        return new MapContent(source.definition(), source.objects(), List.of(), List.of());
    }

    public static MapContent of(PackedMap generated) {
        return new MapContent(generated.definition(), generated.objects(), List.of(), List.of());
    }

    /** A copy under another name, as for an instance. The timers stay with the original, so that each ends once. */
    public MapContent named(String name) {
        return new MapContent(
                definition.withName(name),
                objects,
                npcs,
                entries.stream()
                        .filter(entry -> entry.kind() != MapEntry.Kind.TIMER)
                        .toList());
    }
}
