package dev.terrace.store.internal.sql;

import dev.terrace.store.internal.MapSnapshot;
import dev.terrace.store.internal.PackedMap;
import dev.terrace.store.internal.PackedMemory;
import dev.terrace.store.internal.SnapshotContent;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.ChunkPos;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** A snapshot in memory, which can be written back within a commit. Two are equal only if they are the same. */
final class LoadedSnapshot implements SnapshotContent {
    private final MapSnapshot snapshot;
    private final long rank;
    private final MapRecords records;
    private final PackedMap map;
    private final Map<String, Map<ChunkPos, PackedChunk>> memoriesByPlayer;

    LoadedSnapshot(
            MapSnapshot snapshot,
            long rank,
            MapRecords records,
            Map<ChunkPos, PackedChunk> chunks,
            Map<String, Map<ChunkPos, PackedChunk>> memoriesByPlayer) {
        this.snapshot = snapshot;
        this.rank = rank;
        this.records = records;
        this.memoriesByPlayer = memoriesByPlayer;
        map = new PackedMap(Objects.requireNonNull(records.definition()), records.asAuthored(), chunks);
    }

    /** A daily snapshot leaves out what players have explored, which can be many times the size of the map. */
    static boolean hasMemories(MapSnapshot.Kind kind) {
        return kind != MapSnapshot.Kind.DAILY;
    }

    @Override
    public MapSnapshot snapshot() {
        return snapshot;
    }

    @Override
    public PackedMap map() {
        return map;
    }

    @Override
    public List<MapObject> objectsInPlay() {
        return records.objects();
    }

    @Override
    public boolean isMadeByGame(MapObject object) {
        return records.isMadeByGame(object);
    }

    MapRecords records() {
        return records;
    }

    /** Adds it as a map, at the place in the order of maps that it had. */
    void addAs(Database database, String name) {
        overwrite(database, new MapRow(MapRow.reserve(database), name, rank));
    }

    /** Makes it the content of a map. That keeps its row, so in a cluster its server keeps its lease. */
    void overwrite(Database database, MapRow row) {
        Table.clearMap(database, row.id(), hasMemories(snapshot.kind()) ? Set.of() : Set.of(Table.MEMORIES));
        row.put(database, map.definition().withName(row.name()));
        records.origin().put(database, row.id());
        records.putObjects(database, row.id());
        new NpcRows(database).restore(row.id(), row.name(), records.npcs());
        records.entries().forEach(entry -> new MapEntries(database).put(row.id(), entry));
        map.chunks().forEach((pos, chunk) -> Commit.putChunk(database, row.id(), pos, chunk));
        putMemories(database, row.id());
    }

    /** Writes who authored these objects, given the ids that they have now by those that they had. */
    void putAuthors(Database database, long mapId, Map<Integer, Integer> objectIds) {
        objectIds.forEach((was, id) -> {
            AuthoredObject authored = records.authored().get(was);
            if (authored != null) {
                authored.put(database, mapId, id);
            }
        });
    }

    void putMemories(Database database, long mapId) {
        memoriesByPlayer.forEach((player, chunks) ->
                chunks.forEach((pos, chunk) -> MemoryRows.put(database, mapId, player, pos, PackedMemory.of(chunk))));
    }
}
