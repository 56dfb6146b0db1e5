package dev.terrace.store.internal.sql;

import dev.terrace.store.internal.stored.MapWithUses;
import dev.terrace.store.internal.stored.TilesetUse;
import dev.terrace.world.TerraceException;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Tileset;
import dev.terrace.world.tile.TerrainSet;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Writes and reads the definitions of maps. Where a map has a whole tileset of the world, its definition names that
 * version of it, and holds only the types and properties in which the map differs.
 */
record MapDefinitions(TilesetRows tilesets) {
    MapDefinitions(Database database) {
        this(new TilesetRows(database));
    }

    String write(MapDefinition map) {
        return write(map, Tileset.namesIn(map.tiles()).isEmpty() ? Map.of() : tilesets.entries());
    }

    /** The same in a world that has these tilesets. */
    String write(MapDefinition map, Map<String, TilesetRows.Entry> world) {
        List<String> typeNames = namesOf(map.tiles());
        Set<TileType> ownTypes = new LinkedHashSet<>(map.tiles().types());
        List<TerrainSet> ownSets = new ArrayList<>(map.tiles().terrainSets());
        Map<String, Map<String, Property>> ownProperties = new HashMap<>(map.tileProperties());
        List<TilesetUse> uses = new ArrayList<>();
        for (String name : Tileset.namesIn(map.tiles())) {
            TilesetRows.Entry entry = world.get(name);
            Tileset shared = entry == null ? null : tilesets.unlessDamaged(entry);
            int firstType = shared == null ? -1 : Collections.indexOfSubList(typeNames, namesOf(shared.tiles()));
            if (entry == null || shared == null || firstType < 0) {
                continue;
            }
            shared.tiles().types().forEach(ownTypes::remove);
            int firstSet = Collections.indexOfSubList(
                    map.tiles().terrainSets(), shared.tiles().terrainSets());
            if (firstSet >= 0) {
                shared.tiles().terrainSets().forEach(ownSets::remove);
            }
            // An empty set of properties stands for those that the map has taken away.
            shared.tileProperties().forEach((type, properties) -> {
                if (!ownProperties.remove(type, properties)) {
                    ownProperties.putIfAbsent(type, Map.of());
                }
            });
            uses.add(new TilesetUse(name, entry.hash(), firstType, firstSet));
        }
        if (uses.isEmpty()) {
            return SqlStore.JSON.write(map);
        }
        MapDefinition own =
                map.withTiles(new TileCatalog(List.copyOf(ownTypes), ownSets)).withTileProperties(ownProperties);
        return SqlStore.JSON.write(new MapWithUses(own, uses));
    }

    /** Throws a {@link TerraceException} that names {@code place}, or a tileset, if either is damaged. */
    MapDefinition read(String json, String place) {
        MapWithUses stored = SqlStore.JSON.read(json, MapWithUses.class, place);
        return stored.uses().isEmpty() ? stored.own() : join(stored.own(), stored.uses());
    }

    @Nullable
    MapDefinition readUnlessDamaged(long mapId) {
        List<String> rows = Table.MAPS.queryIntact(tilesets.database(), "WHERE id = ?", row -> row.getString(4), mapId);
        try {
            return rows.isEmpty() ? null : read(rows.get(0), "it");
        } catch (TerraceException damaged) {
            return null;
        }
    }

    private MapDefinition join(MapDefinition own, List<TilesetUse> uses) {
        Map<String, Tileset> shared = new HashMap<>();
        uses.forEach(use -> shared.put(use.name(), tilesets.version(use.name(), use.hash())));
        List<TileType> types = new ArrayList<>(own.tiles().types());
        types.removeIf(type -> {
            Tileset tileset = shared.get(Tileset.nameOf(type.name()));
            return tileset != null && tileset.tiles().find(type.name()) != null;
        });
        List<TerrainSet> sets = new ArrayList<>(own.tiles().terrainSets());
        Map<String, Map<String, Property>> properties = new HashMap<>();
        for (TilesetUse use : sorted(uses, TilesetUse::firstType)) {
            Tileset tileset = Objects.requireNonNull(shared.get(use.name()));
            types.addAll(use.firstType(), tileset.tiles().types());
            properties.putAll(tileset.tileProperties());
        }
        for (TilesetUse use : sorted(uses, TilesetUse::firstTerrainSet)) {
            if (use.firstTerrainSet() >= 0) {
                sets.addAll(
                        use.firstTerrainSet(),
                        Objects.requireNonNull(shared.get(use.name())).tiles().terrainSets());
            }
        }
        properties.putAll(own.tileProperties());
        properties.values().removeIf(Map::isEmpty);
        return own.withTiles(new TileCatalog(types, sets).with(own.tiles().types()))
                .withTileProperties(properties);
    }

    private static List<TilesetUse> sorted(List<TilesetUse> uses, ToIntFunction<TilesetUse> key) {
        return uses.stream().sorted(Comparator.comparingInt(key)).toList();
    }

    private static List<String> namesOf(TileCatalog catalog) {
        return catalog.types().stream().map(TileType::name).toList();
    }
}
