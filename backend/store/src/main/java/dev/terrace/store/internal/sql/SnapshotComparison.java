package dev.terrace.store.internal.sql;

import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.edit.MapPart;
import dev.terrace.world.edit.MapSettings;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.internal.tilewall.DerivedWalls;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Tileset;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TileCatalog;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds out whether builders have changed a map since a snapshot, so that an undo removes none of their work.
 *
 * @param part what is compared, or null for the whole map
 * @param unstored what a chunk holds where none is stored
 */
record SnapshotComparison(Database database, @Nullable MapPart part, Function<ChunkPos, Chunk> unstored) {
    /** With no key, the part is compared with an empty one. */
    boolean isUnchanged(String name, @Nullable UUID key) {
        MapRow map = MapRow.find(database, name);
        MapRecords now = map == null ? null : MapRecords.read(database, map.id());
        if (map == null || now == null || now.definition() == null) {
            return false;
        } else if (key == null) {
            return workIn(now).isEmpty() && hasChunks(map, Map.of());
        }
        LoadedSnapshot then = new Snapshots(database).load(key, part == null ? null : part.z());
        return isAlike(now.definition(), then.map().definition())
                && workIn(now).equals(workIn(then.records()))
                && hasChunks(map, then.map().chunks());
    }

    private boolean isAlike(MapDefinition now, MapDefinition then) {
        if (part == null) {
            return now.levels().equals(then.levels())
                    && MapSettings.of(now).equals(MapSettings.of(then))
                    && tilesOf(now.tiles(), then.tiles()).equals(tilesOf(then.tiles(), now.tiles()));
        }
        Level level = now.level(part.z());
        Level old = then.level(part.z());
        Integer layerId = part.layerId();
        return level != null
                && old != null
                && (layerId == null
                        ? level.withLinks(old.linksUp(), old.linksDown()).equals(old)
                        : Objects.equals(level.layer(layerId), old.layer(layerId)));
    }

    /** Leaves out the tilesets that the other lacks, since a map gains and loses those of the world without an edit. */
    private static Set<Object> tilesOf(TileCatalog tiles, TileCatalog other) {
        Set<String> shared = Set.copyOf(Tileset.namesIn(other));
        Predicate<@Nullable String> counts = tileset -> tileset == null || shared.contains(tileset);
        return Stream.concat(
                        tiles.types().stream().filter(type -> counts.test(Tileset.nameOf(type.name()))),
                        tiles.terrainSets().stream().filter(set -> counts.test(Tileset.nameOf(set))))
                .collect(Collectors.toSet());
    }

    /** The objects that people made, without what a game or its players have done to them. */
    private Set<MapObject> workIn(MapRecords map) {
        Set<MapObject> work = new HashSet<>();
        for (MapObject object : map.asAuthored()) {
            AuthoredObject authored = map.authored().get(object.id());
            if ((part == null || part.covers(object)) && !map.isMadeByGame(object) && !DerivedWalls.includes(object)) {

                work.add(authored == null ? object : object.withProperties(authored.properties()));
            }
        }
        return work;
    }

    private boolean hasChunks(MapRow map, Map<ChunkPos, PackedChunk> expected) {
        Set<ChunkPos> missing = new HashSet<>(expected.keySet());
        AtomicBoolean alike = new AtomicBoolean(true);
        database.scan(
                "SELECT hash, body, x, y, z FROM chunks WHERE map = ?" + (part == null ? "" : " AND z = " + part.z()),
                row -> {
                    ChunkPos pos = new ChunkPos(row.getInt(3), row.getInt(4), row.getInt(5));
                    missing.remove(pos);
                    alike.set(alike.get() && isAlike(pos, SqlStore.packed(row), expected.get(pos)));
                },
                map.id());
        return alike.get() && missing.stream().allMatch(pos -> isAlike(pos, null, expected.get(pos)));
    }

    private boolean isAlike(ChunkPos pos, @Nullable PackedChunk now, @Nullable PackedChunk then) {
        if (now != null && then != null && now.hash().equals(then.hash())) {
            return true;
        }
        Chunk present = now == null ? unstored.apply(pos) : now.unpack();
        Chunk old = then == null ? unstored.apply(pos) : then.unpack();
        Integer layerId = part == null ? null : part.layerId();
        return layerId == null ? present.equals(old) : Objects.equals(present.layer(layerId), old.layer(layerId));
    }
}
