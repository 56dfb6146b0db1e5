package dev.terrace.world.internal;

import dev.terrace.world.WorldLimits;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.tile.TerrainSet;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out what an {@link Edit.SwapTiles} does to the tiles of a map or of a tileset. */
public final class TileSwaps {
    private TileSwaps() {}

    /** The names of the types that a swap removes. */
    public static Set<String> removedBy(Edit.SwapTiles swap) {
        return swap.expected().types().stream()
                .map(TileType::name)
                .filter(name -> swap.tiles().find(name) == null)
                .collect(Collectors.toSet());
    }

    /** Applying a swap twice gives the same as applying it once. */
    public static TileCatalog apply(Edit.SwapTiles swap, TileCatalog catalog) {
        Set<String> removed = removedBy(swap);
        Map<String, TileType> types = new LinkedHashMap<>();
        catalog.types().forEach(type -> types.put(type.name(), type));
        types.keySet().removeAll(removed);
        for (TileType to : swap.tiles().types()) {
            TileType from = swap.expected().find(to.name());
            if (from == null) {
                types.putIfAbsent(to.name(), to);
            } else {
                types.computeIfPresent(to.name(), (name, now) -> merged(now, from, to));
            }
        }
        WorldLimits.checkRange("the number of tile types", types.size(), 0, WorldLimits.MAX_TILE_TYPES);
        List<TerrainSet> sets = swappedSets(swap, catalog.terrainSets(), types.keySet());
        sets.removeIf(set -> typesOf(set).anyMatch(removed::contains));
        return new TileCatalog(List.copyOf(types.values()), sets);
    }

    /** Each part is swapped by itself, so that a new picture does not keep a change of traits from being undone. */
    private static TileType merged(TileType now, TileType from, TileType to) {
        return new TileType(
                now.name(),
                (Objects.equals(now.picture(), from.picture()) ? to : now).picture(),
                (now.traits().equals(from.traits()) ? to : now).traits(),
                (now.form() == from.form() ? to : now).form(),
                (Objects.equals(now.side(), from.side()) ? to : now).side());
    }

    private static List<TerrainSet> swappedSets(Edit.SwapTiles swap, List<TerrainSet> present, Set<String> types) {
        List<TerrainSet> sets = new ArrayList<>(present);
        List<TerrainSet> expected = swap.expected().terrainSets();
        if (sets.containsAll(expected)) {
            int index = expected.stream().mapToInt(sets::indexOf).min().orElse(sets.size());
            sets.removeAll(expected);
            sets.addAll(
                    index,
                    swap.tiles().terrainSets().stream()
                            .filter(set -> !sets.contains(set) && typesOf(set).allMatch(types::contains))
                            .toList());
        }
        return sets;
    }

    private static Stream<String> typesOf(TerrainSet set) {
        return set.members().stream().map(member -> member.tile().type());
    }
}
