package dev.terrace.editor.internal;

import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.internal.tilewall.DerivedWalls;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Tileset;
import dev.terrace.world.tile.TileCatalog;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A stored world as values that can be compared, under keys that say where a difference lies. */
final class WorldDigest {
    private WorldDigest() {}

    static Map<String, Object> of(WorldStore store) {
        Map<String, Object> all = new TreeMap<>();
        all.put("maps", store.mapNames());
        all.put("presets", Set.copyOf(store.presets()));
        // A map that lacks one of the world's tilesets is as good as one that has it, and gains it with its first tile.
        Set<Object> shared = new HashSet<>();
        for (Tileset tileset : store.tilesets()) {
            all.put("tileset " + tileset.name(), tileset);
            shared.addAll(tileset.tiles().types());
            shared.addAll(tileset.tiles().terrainSets());
        }
        for (String name : store.mapNames()) {
            MapSource map = store.map(name);
            MapDefinition definition = map.definition();
            all.put(name + " settings", definition.withTiles(TileCatalog.EMPTY));
            all.put(
                    name + " terrain sets",
                    definition.tiles().terrainSets().stream()
                            .filter(set -> !shared.contains(set))
                            .toList());
            definition.tiles().types().stream()
                    .filter(type -> !shared.contains(type))
                    .forEach(type -> all.put(name + " type " + type.name(), type));
            store.chunks(name).forEach((pos, chunk) -> {
                if (!chunk.hash().equals(PackedChunk.EMPTY.hash())) {
                    all.put(name + " chunk " + pos, chunk.hash());
                }
            });
            // The server makes the wall of a tile's collision shape anew with its tile, under another id.
            Map<Boolean, List<MapObject>> objects =
                    map.objects().stream().collect(Collectors.partitioningBy(DerivedWalls::includes));
            objects.get(false).forEach(object -> all.put(name + " object " + object.id(), object));
            all.put(
                    name + " walls of tiles",
                    objects.get(true).stream()
                            .collect(Collectors.groupingBy(MapObject::placement, Collectors.counting())));
        }
        return all;
    }

    /** The keys under which the two differ, with both values. */
    static List<String> differences(Map<String, Object> actual, Map<String, Object> expected) {
        return Stream.concat(actual.keySet().stream(), expected.keySet().stream())
                .distinct()
                .filter(key -> !Objects.equals(actual.get(key), expected.get(key)))
                .map(key -> key + ": " + actual.get(key) + " instead of " + expected.get(key))
                .limit(5)
                .toList();
    }
}
