package dev.terrace.store.internal.sql;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.edit.MapSink;
import dev.terrace.world.edit.TilesetSource;
import dev.terrace.world.internal.HeapEstimates;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Tileset;
import dev.terrace.world.space.ChunkPos;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A map that is being written. Its row has no name until it is {@link MapSwap swapped in}, so nothing can reach it. */
final class StagedMap implements MapSink {
    private static final int CHUNKS_PER_TRANSACTION = 2048;

    private final Database database;
    private final StagedAssets assets;
    private final long id;
    private final Map<ChunkPos, PackedChunk> batch = new LinkedHashMap<>();
    private final Map<Integer, String> sourceIds = new HashMap<>();
    private @Nullable String name;
    private @Nullable String definition;
    private long heapBytes;

    StagedMap(Database database, StagedAssets assets, long id) {
        this.database = database;
        this.assets = assets;
        this.id = id;
    }

    @Override
    public ContentHash putAsset(byte[] png) {
        return assets.putImage(png);
    }

    @Override
    public String nameTileset(String map, TilesetSource source) {
        return assets.nameTileset(map, source);
    }

    @Override
    public void putTileset(Tileset tileset) {
        assets.putTileset(tileset);
        heapBytes +=
                (long) HeapEstimates.TILE_TYPE_BYTES * tileset.tiles().types().size();
    }

    @Override
    public void putChunk(ChunkPos pos, Chunk chunk) {
        batch.put(pos, PackedChunk.of(chunk));
        if (batch.size() == CHUNKS_PER_TRANSACTION) {
            database.transaction(this::writeBatch);
        }
    }

    @Override
    public void identify(int objectId, String sourceId) {
        sourceIds.put(objectId, "id " + sourceId);
    }

    @Override
    public void finish(MapDefinition map, List<MapObject> objects) {
        Map<Integer, AuthoredObject> authored = new TreeMap<>();
        for (MapObject object : objects) {
            String sourceId = sourceIds.getOrDefault(object.id(), AuthoredObject.idByPlace(object));
            if (authored.put(object.id(), new AuthoredObject(sourceId, object.properties())) != null) {
                throw new TerraceException("two objects of map " + map.name() + " have the id " + object.id());
            }
        }
        sourceIds.clear();
        finish(new MapRecords(map, MapOrigin.EDITOR, objects, authored, List.of(), List.of()));
    }

    /** Makes it a snapshot as that was taken, and returns the origin that it had. */
    MapOrigin restore(long snapshotId) {
        MapRecords map = database.inTransaction(within -> new Snapshots(within).copyInto(id, snapshotId));
        database.transaction(within -> {
            new NpcRows(within).restore(id, requireNonNull(map.definition()).name(), map.npcs());
            map.entries().forEach(entry -> new MapEntries(within).put(id, entry));
        });
        finish(map);
        return map.origin();
    }

    void putObject(Database within, MapObject object) {
        AuthoredObject old = Table.AUTHORED.find(within, AuthoredObject::read, id, object.id());
        Table.OBJECTS.put(within, id, object.id(), SqlStore.JSON.write(object));
        new AuthoredObject(old == null ? AuthoredObject.idByPlace(object) : old.sourceId(), object.properties())
                .put(within, id, object.id());
    }

    long id() {
        return id;
    }

    String name() {
        return requireNonNull(name, "the map is not finished");
    }

    /** Its definition as it is to be stored. */
    String definition() {
        return requireNonNull(definition, "the map is not finished");
    }

    /** A high estimate of the heap that it takes in a server, with the tilesets that it brings. */
    long heapBytes() {
        return heapBytes;
    }

    /** A hash of all that has been written. */
    ContentHash digest() {
        StringBuilder all = new StringBuilder(definition());
        database.scan(
                "SELECT z, y, x, hash FROM chunks WHERE map = ? ORDER BY z, y, x",
                row -> all.append(
                        List.of(row.getInt(1), row.getInt(2), row.getInt(3), ContentHash.fromBytes(row.getBytes(4)))),
                id);
        database.scan("SELECT object FROM objects WHERE map = ? ORDER BY id", row -> all.append(row.getString(1)), id);
        return ContentHash.of(all.toString().getBytes(UTF_8));
    }

    private void finish(MapRecords map) {
        database.transaction(within -> {
            writeBatch(within);
            map.putObjects(within, id);
        });
        MapDefinition whole = requireNonNull(map.definition());
        name = whole.name();
        definition = assets.write(whole);
        heapBytes += HeapEstimates.of(definition)
                + (long) HeapEstimates.TILE_TYPE_BYTES * whole.tiles().types().size()
                + map.objects().stream().mapToLong(HeapEstimates::of).sum()
                + whole.levels().stream()
                        .mapToLong(level -> WallIndex.heapBytesOf(level, map.objects()))
                        .sum();
    }

    private void writeBatch(Database within) {
        batch.forEach((pos, chunk) -> Commit.putChunk(within, id, pos, chunk));
        batch.clear();
    }
}
