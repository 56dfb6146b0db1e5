package dev.terrace.store.internal.sql;

import static java.util.Objects.requireNonNull;

import dev.terrace.store.internal.ImportRequest;
import dev.terrace.store.internal.MapSnapshot;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.edit.MapSink;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.ChunkPos;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A map that is being written. Its row has no name until it is {@link MapSwap swapped in}, so nothing can reach it. */
public final class StagedMap {
    private static final int CHUNKS_PER_TRANSACTION = 2048;

    private final Database database;
    private final ImageStore assets;
    private final long id;
    private final long lastSnapshotId;
    private final List<ContentHash> addedAssets = new ArrayList<>();
    private MapSwap.@Nullable Proposal proposal;

    public StagedMap(Database database, ImageStore assets) {
        this.database = database;
        this.assets = assets;
        id = MapRow.reserve(database);
        lastSnapshotId = database.queryLong("SELECT coalesce(max(id), 0) FROM snapshots");
    }

    /** Stages what an importer or a generator writes. Throws a {@link TerraceException} if that would replace someone's work. */
    public void write(ImportRequest request, Consumer<MapSink> author) {
        author.accept(new Sink(request));
    }

    /** Stages a snapshot, as it was taken. */
    public void restore(long snapshotId) {
        MapRecords map = database.inTransaction(within -> new Snapshots(within).copyInto(id, snapshotId));
        database.transaction(within -> {
            new NpcRows(within).restore(id, requireNonNull(map.definition()).name(), map.npcs());
            map.entries().forEach(entry -> new MapEntries(within).put(id, entry));
        });
        propose(map, true, snapshotId);
    }

    /** Call it once the map is staged. */
    public String name() {
        return requireNonNull(proposal).map().name();
    }

    public boolean isWaiting() {
        return database.queryLong("SELECT count(*) FROM maps WHERE id = ? AND " + MapSwap.WAITING, id) > 0;
    }

    /**
     * Returns the snapshot of the map that it replaced, or null if there was none. Throws a {@link TerraceException} if
     * the swap was refused. Call it once {@link #isWaiting} is false.
     */
    public @Nullable MapSnapshot outcome() {
        if (database.queryLong("SELECT count(*) FROM maps WHERE id = ? AND name IS NULL", id) > 0) {
            checkNoObjection(requireNonNull(proposal));
            throw new TerraceException("map " + name() + " changed while it was being replaced; try again");
        }
        return new Snapshots(database)
                .all().stream()
                        .filter(snapshot ->
                                snapshot.id() > lastSnapshotId && snapshot.map().equals(name()))
                        .findFirst()
                        .orElse(null);
    }

    public void discardUnlessSwappedIn() {
        if (database.tryToChange("DELETE FROM maps WHERE id = ? AND name IS NULL", id)) {
            addedAssets.forEach(assets::remove);
        }
    }

    private void propose(MapRecords map, boolean replace, @Nullable Long snapshotId) {
        database.transaction(within -> map.putObjects(within, id));
        MapSwap.Proposal whole =
                new MapSwap.Proposal(requireNonNull(map.definition()), map.origin(), replace, snapshotId);
        checkNoObjection(whole);
        database.execute("UPDATE maps SET definition = ? WHERE id = ?", SqlStore.JSON.write(whole), id);
        proposal = whole;
    }

    private void checkNoObjection(MapSwap.Proposal whole) {
        String objection = new MapSwap(database, id, whole).objection();
        if (objection != null) {
            throw new TerraceException(objection);
        }
    }

    private final class Sink implements MapSink {
        private final ImportRequest request;
        private final Set<ContentHash> oldAssets = Set.copyOf(assets.hashes());
        private final Map<ChunkPos, PackedChunk> batch = new LinkedHashMap<>();
        private final Map<Integer, String> sourceIds = new HashMap<>();

        Sink(ImportRequest request) {
            this.request = request;
        }

        @Override
        public ContentHash putAsset(byte[] png) {
            ContentHash hash = assets.put(png);
            if (!oldAssets.contains(hash)) {
                addedAssets.add(hash);
            }
            return hash;
        }

        @Override
        public void putChunk(ChunkPos pos, Chunk chunk) {
            batch.put(pos, PackedChunk.of(chunk));
            if (batch.size() == CHUNKS_PER_TRANSACTION) {
                writeBatch();
            }
        }

        @Override
        public void identify(int objectId, String sourceId) {
            sourceIds.put(objectId, "id " + sourceId);
        }

        @Override
        public void finish(MapDefinition map, List<MapObject> objects) {
            writeBatch();
            Map<Integer, AuthoredObject> authored = new TreeMap<>();
            for (MapObject object : objects) {
                String sourceId = sourceIds.getOrDefault(object.id(), AuthoredObject.idByPlace(object));
                if (authored.put(object.id(), new AuthoredObject(sourceId, object.properties())) != null) {
                    throw new TerraceException("two objects of map " + map.name() + " have the id " + object.id());
                }
            }
            propose(
                    new MapRecords(
                            map, new MapOrigin(request.source(), false), objects, authored, List.of(), List.of()),
                    request.replace(),
                    null);
        }

        private void writeBatch() {
            database.transaction(within -> batch.forEach((pos, chunk) -> Commit.putChunk(within, id, pos, chunk)));
            batch.clear();
        }
    }
}
