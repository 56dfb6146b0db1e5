package dev.terrace.store.internal.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdException;
import dev.terrace.store.internal.MapSnapshot;
import dev.terrace.store.internal.PackedMemory;
import dev.terrace.store.internal.StoreLimits;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.internal.PlainText;
import dev.terrace.world.space.ChunkPos;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The kept copies of maps. A snapshot names its chunks by hash, and each body is stored once for
 * all snapshots, so another snapshot of much the same map takes little room. Images are never removed, and need no copy.
 */
public record Snapshots(Database database) {
    /** One table holds the chunks that players remember and the map's own. The latter have this as their player. */
    private static final String NOBODY = "";

    /** Newest first. */
    List<MapSnapshot> all() {
        return Table.SNAPSHOTS.queryIntact(database, "ORDER BY id DESC", Snapshots::read);
    }

    /**
     * Keeps a snapshot of all that is undamaged in a map, and deletes the map. Call it within a transaction.
     *
     * @param routine whether the map's source could make it again
     */
    void keepAndDelete(MapRow map, MapRecords records, String reason, boolean routine) {
        keep(
                map,
                records,
                new MapSnapshot.Label(
                        UUID.randomUUID(), routine ? MapSnapshot.Kind.ROUTINE : MapSnapshot.Kind.LASTING, reason));
        database.execute("DELETE FROM maps WHERE id = ?", map.id());
    }

    /** Keeps a snapshot of all that is undamaged in a map, unless it is a daily one that is not due. */
    void keep(MapRow map, MapSnapshot.Label label) {
        boolean known = database.queryLong(
                        "SELECT count(*) FROM snapshots WHERE key = ?",
                        label.key().toString())
                > 0;
        if (label.kind() == MapSnapshot.Kind.DAILY
                && (known
                        || database.queryLong("SELECT count(*) FROM chunks WHERE map = ?", map.id())
                                > StoreLimits.MAX_CHUNKS_OF_DAILY_SNAPSHOT)) {
            return;
        }
        keep(
                map,
                MapRecords.read(database, map.id()),
                known ? new MapSnapshot.Label(UUID.randomUUID(), label.kind(), label.reason()) : label);
    }

    /** Deletes snapshots, also damaged ones. Throws if one is missing. Call it within a transaction. */
    public void delete(Set<Long> ids) {
        lock();
        for (long id : ids) {
            if (!exists(id)) {
                throw absence(id);
            }
            database.execute("DELETE FROM snapshots WHERE id = ?", id);
            // Commands and open views name a snapshot by its id, so no later one may get it.
            Table.DELETED_SNAPSHOTS.put(database, id);
        }
        deleteUnusedBodies();
    }

    /** Files a map's snapshots under its new name. Those of an earlier map of the old name have another rank, and stay. */
    void rename(MapRow map, String to) {
        Table.SNAPSHOTS
                .queryIntact(database, "WHERE map_name = ? AND map_rank = ?", Head::read, map.name(), map.rank())
                .forEach(head -> {
                    MapSnapshot old = head.snapshot();
                    Table.SNAPSHOTS.put(
                            database,
                            old.id(),
                            to,
                            old.time().toEpochMilli(),
                            old.reason(),
                            old.kind().name(),
                            head.hash().toBytes(),
                            old.key().toString(),
                            map.rank());
                });
    }

    /** Reads a snapshot, with the chunks of one level or for null of all. Throws if it is missing or damaged. */
    LoadedSnapshot load(UUID key, @Nullable Integer z) {

        Head head = Table.SNAPSHOTS.query(database, "WHERE key = ?", Head::read, key.toString()).stream()
                .findAny()
                .orElseThrow(() -> new TerraceException("the snapshot is no longer kept"));
        long id = head.snapshot().id();
        MapRecords records = restorableRecordsOf(head);

        Map<ContentHash, PackedChunk> bodies = new HashMap<>();
        Table.SNAPSHOT_BODIES.scanIntact(
                database,
                "WHERE hash IN (SELECT hash FROM snapshot_chunks WHERE snapshot = ? AND z BETWEEN ? AND ?)",
                row -> {
                    PackedChunk chunk = SqlStore.packed(row);
                    if (isWhole(chunk)) {
                        bodies.put(chunk.hash(), chunk);
                    }
                },
                id,
                z == null ? -WorldLimits.MAX_LEVEL : z,
                z == null ? WorldLimits.MAX_LEVEL : z);
        Map<String, Map<ChunkPos, PackedChunk>> byPlayer = new HashMap<>();
        for (Part part : restorablePartsOf(id)) {
            if (z == null || part.pos().z() == z) {
                PackedChunk chunk = bodies.get(part.hash());
                if (chunk == null) {
                    throw damage(id, "a chunk is missing, or does not match its hash");
                }
                byPlayer.computeIfAbsent(part.player(), player -> new HashMap<>())
                        .put(part.pos(), chunk);
            }
        }
        Map<ChunkPos, PackedChunk> chunks = Objects.requireNonNullElse(byPlayer.remove(NOBODY), Map.of());
        return new LoadedSnapshot(head.snapshot(), head.rank(), records, chunks, byPlayer);
    }

    private void keep(MapRow map, MapRecords records, MapSnapshot.Label label) {
        lock();
        long id = 1
                + Math.max(
                        database.queryLong("SELECT coalesce(max(id), 0) FROM snapshots"),
                        database.queryLong("SELECT coalesce(max(id), 0) FROM deleted_snapshots"));
        byte[] content = SqlStore.JSON.write(records).getBytes(UTF_8);
        byte[] hash = ContentHash.of(content).toBytes();
        Table.SNAPSHOT_BODIES.put(database, hash, Zstd.compress(content));
        Table.SNAPSHOTS.put(
                database,
                id,
                map.name(),
                System.currentTimeMillis(),
                PlainText.of(label.reason()),
                label.kind().name(),
                hash,
                label.key().toString(),
                map.rank());
        keepChunks(id, map, label.kind());
        dropOldest(map.name(), label.kind());
    }

    /** Copies a snapshot's chunks into a staged map, and returns the rest. Throws if it is missing or damaged. */
    MapRecords copyInto(long stagedId, long id) {
        Head head = Table.SNAPSHOTS.find(database, Head::read, id);
        if (head == null) {
            throw absence(id);
        }
        MapRecords records = restorableRecordsOf(head);
        for (Part part : restorablePartsOf(id)) {
            PackedChunk chunk = chunkOf(id, part.hash());
            if (part.player().equals(NOBODY)) {
                Commit.putChunk(database, stagedId, part.pos(), chunk);
            } else {
                MemoryRows.put(database, stagedId, part.player(), part.pos(), PackedMemory.of(chunk));
            }
        }
        return records;
    }

    /** Gives {@code attempt} each read that a restore would make, which throws if it meets damage. */
    void verify(Consumer<Runnable> attempt) {
        Set<ContentHash> seen = new HashSet<>();
        for (MapSnapshot snapshot : all()) {
            long id = snapshot.id();
            attempt.accept(() -> Table.SNAPSHOTS
                    .query(database, "WHERE id = ?", row -> row.getBytes(6), id)
                    .forEach(hash -> recordsOf(id, hash)));
            attempt.accept(() -> partsOf(id).stream()
                    .map(Part::hash)
                    .filter(seen::add)
                    .forEach(hash -> attempt.accept(() -> chunkOf(id, hash))));
        }
    }

    private record Head(MapSnapshot snapshot, ContentHash hash, long rank) {
        static Head read(ResultSet row) throws SQLException {
            return new Head(Snapshots.read(row), ContentHash.fromBytes(row.getBytes(6)), row.getLong(8));
        }
    }

    private record Part(String player, ChunkPos pos, ContentHash hash) {}

    /** Throws if the snapshot was deleted since its head was read, as it would then pass for an empty map. */
    private List<Part> restorablePartsOf(long id) {
        List<Part> parts = partsOf(id);
        if (!exists(id)) {
            throw absence(id);
        }
        return parts;
    }

    private List<Part> partsOf(long id) {
        return Table.SNAPSHOT_CHUNKS.query(
                database,
                "WHERE snapshot = ?",
                row -> new Part(
                        row.getString(2),
                        new ChunkPos(row.getInt(3), row.getInt(4), row.getInt(5)),
                        ContentHash.fromBytes(row.getBytes(6))),
                id);
    }

    private void keepChunks(long id, MapRow map, MapSnapshot.Kind kind) {
        Set<ContentHash> stored = new HashSet<>(
                database.query("SELECT hash FROM snapshot_bodies", row -> ContentHash.fromBytes(row.getBytes(1))));
        // The rows are written after the scans, so that PostgreSQL gets them in long batches.
        List<Part> parts = new ArrayList<>();
        Table.CHUNKS.scanIntact(
                database,
                "WHERE map = ?",
                row -> keepBody(row, chunkIn(row), NOBODY, stored).ifPresent(parts::add),
                map.id());
        if (LoadedSnapshot.hasMemories(kind)) {
            Table.MEMORIES.scanIntact(
                    database, "WHERE map = ?", row -> keepMemory(row, stored).ifPresent(parts::add), map.id());
        }
        parts.forEach(part -> Table.SNAPSHOT_CHUNKS.put(
                database,
                id,
                part.player(),
                part.pos().x(),
                part.pos().y(),
                part.pos().z(),
                part.hash().toBytes()));
    }

    /** A memory is kept as a plain chunk of the remembered tiles. */
    private Optional<Part> keepMemory(ResultSet row, Set<ContentHash> stored) throws SQLException {
        PackedChunk remembered;
        try {
            remembered = MemoryRows.read(row).merged();
        } catch (TerraceException damaged) {
            return Optional.empty();
        }
        return keepBody(row, remembered, row.getString("player"), stored);
    }

    private static PackedChunk chunkIn(ResultSet row) throws SQLException {
        return new PackedChunk(ContentHash.fromBytes(row.getBytes("hash")), row.getBytes("body"));
    }

    /** Stores a chunk's body unless it is among those {@code stored}. Returns nothing if no whole body is to be had. */
    private Optional<Part> keepBody(ResultSet row, PackedChunk chunk, String player, Set<ContentHash> stored)
            throws SQLException {
        if (!stored.contains(chunk.hash())) {
            if (!isWhole(chunk)) {
                return Optional.empty();
            }
            Table.SNAPSHOT_BODIES.put(database, chunk.hash().toBytes(), chunk.body());
            stored.add(chunk.hash());
        }
        ChunkPos pos = new ChunkPos(row.getInt("x"), row.getInt("y"), row.getInt("z"));
        return Optional.of(new Part(player, pos, chunk.hash()));
    }

    /** Bodies are shared by their hash, so a damaged one would spoil every later snapshot that has the same chunk. */
    private static boolean isWhole(PackedChunk chunk) {
        try {
            chunk.unpack();
            return true;
        } catch (TerraceException damaged) {
            return false;
        }
    }

    private void dropOldest(String map, MapSnapshot.Kind kind) {
        List<Long> ids = database.query(
                "SELECT id FROM snapshots WHERE map_name = ? AND kind = ? ORDER BY id DESC",
                row -> row.getLong(1),
                map,
                kind.name());
        int limit = kind.keptPerMap();
        if (ids.size() > limit) {
            ids.stream().skip(limit).forEach(id -> database.execute("DELETE FROM snapshots WHERE id = ?", id));
            deleteUnusedBodies();
        }
    }

    private void deleteUnusedBodies() {
        database.execute(
                "DELETE FROM snapshot_bodies WHERE hash IN (SELECT hash FROM snapshot_bodies EXCEPT SELECT hash FROM snapshot_chunks EXCEPT SELECT hash FROM snapshots)");
    }

    /** Locks the clock's row, so that in a cluster one transaction at a time changes the snapshots. */
    private void lock() {
        database.execute("UPDATE clock SET ticks = ticks");
    }

    private boolean exists(long id) {
        return database.queryLong("SELECT count(*) FROM snapshots WHERE id = ?", id) > 0;
    }

    private TerraceException absence(long id) {
        return new TerraceException(
                database.name() + ": it has no snapshot " + id + "; terrace snapshots lists those that it has");
    }

    private static MapSnapshot read(ResultSet row) throws SQLException {
        return new MapSnapshot(
                row.getLong(1),
                UUID.fromString(row.getString(7)),
                MapSnapshot.Kind.valueOf(row.getString(5)),
                row.getString(2),
                Instant.ofEpochMilli(row.getLong(3)),
                row.getString(4));
    }

    /** The records have the name that their map has now. */
    private MapRecords restorableRecordsOf(Head head) {
        long id = head.snapshot().id();
        MapRecords records = recordsOf(id, head.hash().toBytes());
        if (records.definition() == null) {
            throw new TerraceException(database.name() + ": snapshot " + id
                    + " cannot be restored, as its map's levels and tile types were damaged when it was taken");
        }
        return new MapRecords(
                records.definition().withName(head.snapshot().map()),
                records.origin(),
                records.objects(),
                records.authored(),
                records.npcs(),
                records.entries());
    }

    private MapRecords recordsOf(long id, byte[] hash) {
        try {
            byte[] content = Zstd.decompress(bodyOf(id, hash));
            if (Arrays.equals(ContentHash.of(content).toBytes(), hash)) {
                return SqlStore.JSON.read(
                        new String(content, UTF_8), MapRecords.class, database.name() + ": snapshot " + id);
            }
        } catch (ZstdException e) {
            throw damage(id, "it does not decompress");
        }
        throw damage(id, "its content does not match its hash");
    }

    private PackedChunk chunkOf(long id, ContentHash hash) {
        PackedChunk chunk = new PackedChunk(hash, bodyOf(id, hash.toBytes()));
        if (!isWhole(chunk)) {
            throw damage(id, "a chunk does not match its hash");
        }
        return chunk;
    }

    private byte[] bodyOf(long id, byte[] hash) {
        byte[] body = Table.SNAPSHOT_BODIES.find(database, row -> row.getBytes(2), new Object[] {hash});
        if (body == null) {
            throw damage(id, "a part is missing");
        }
        return body;
    }

    private TerraceException damage(long id, String cause) {
        return new TerraceException(database.name() + ": snapshot " + id + " is damaged: " + cause);
    }
}
