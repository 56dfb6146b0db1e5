package dev.terrace.store.internal.sqlite;

import dev.terrace.world.ContentHash;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.edit.MapSink;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.ChunkPos;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A map that is being written. Its row has no name until it is finished, so nothing can reach it. */
final class StagedMap implements MapSink {
    private static final int CHUNKS_PER_TRANSACTION = 2048;

    private final Database database;
    private final AssetFolder assets;
    private final Json json;
    private final long id;
    private final Map<ChunkPos, PackedChunk> batch = new LinkedHashMap<>();
    private final List<ContentHash> addedAssets = new ArrayList<>();
    private boolean finished;

    StagedMap(Database database, AssetFolder assets, Json json) {
        this.database = database;
        this.assets = assets;
        this.json = json;
        id = database.queryLong("INSERT INTO maps DEFAULT VALUES RETURNING id");
    }

    @Override
    public ContentHash putAsset(byte[] png) {
        ContentHash hash = ContentHash.of(png);
        if (!assets.has(hash)) {
            addedAssets.add(hash);
        }
        // Written even if it is there, which mends a damaged one.
        return assets.put(png);
    }

    @Override
    public void putChunk(ChunkPos pos, Chunk chunk) {
        batch.put(pos, PackedChunk.of(chunk));
        if (batch.size() == CHUNKS_PER_TRANSACTION) {
            database.transaction(this::writeBatch);
        }
    }

    @Override
    public void finish(MapDefinition map, List<MapObject> objects) {
        String definition = json.write(map);
        database.transaction(() -> {
            writeBatch();
            for (MapObject object : objects) {
                database.execute("INSERT INTO objects VALUES (?, ?, ?)", id, object.id(), json.write(object));
            }
            Long rank = database.queryOne(
                    "DELETE FROM maps WHERE name = ? RETURNING rank", row -> row.getLong(1), map.name());
            database.execute(
                    "UPDATE maps SET name = ?, rank = ?, definition = ? WHERE id = ?",
                    map.name(),
                    rank == null ? id : rank,
                    definition,
                    id);
        });
        finished = true;
    }

    void discardUnlessFinished() {
        if (!finished) {
            addedAssets.forEach(assets::remove);
            database.execute("DELETE FROM maps WHERE id = ?", id);
        }
    }

    private void writeBatch() {
        batch.forEach((pos, chunk) -> database.execute(
                "INSERT OR REPLACE INTO chunks VALUES (?, ?, ?, ?, ?, ?)",
                id,
                pos.z(),
                pos.y(),
                pos.x(),
                chunk.hash().toBytes(),
                chunk.body()));
        batch.clear();
    }
}
