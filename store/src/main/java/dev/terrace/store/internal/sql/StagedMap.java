package dev.terrace.store.internal.sql;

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
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A map that is being written. Its row has no name until it is swapped in, so nothing can reach it. */
public final class StagedMap implements MapSink {
    private static final int CHUNKS_PER_TRANSACTION = 2048;

    private static final String WAITING = "name IS NULL AND definition IS NOT NULL";

    private final Database database;
    private final ImageShelf assets;
    private final Set<ContentHash> oldAssets;

    private final long id;
    private final Map<ChunkPos, PackedChunk> batch = new LinkedHashMap<>();
    private final List<ContentHash> addedAssets = new ArrayList<>();
    private boolean finished;

    public StagedMap(Database database, ImageShelf assets) {
        this.database = database;
        this.assets = assets;
        oldAssets = Set.copyOf(assets.hashes());
        id = MapRow.reserve(database);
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
            database.transaction(this::writeBatch);
        }
    }

    @Override
    public void finish(MapDefinition map, List<MapObject> objects) {
        String definition = SqlStore.JSON.write(map);
        database.transaction(within -> {
            writeBatch(within);
            for (MapObject object : objects) {
                Table.OBJECTS.put(within, id, object.id(), SqlStore.JSON.write(object));
            }
            within.execute("UPDATE maps SET definition = ? WHERE id = ?", definition, id);
        });
        finished = true;
    }

    /** The name of the map that is finished and not swapped in, or null. */
    static @Nullable String nameIn(Database database) {
        return database.queryOne(
                "SELECT definition FROM maps WHERE " + WAITING,
                row -> SqlStore.JSON
                        .read(row.getString(1), MapDefinition.class, database.name() + ": the imported map")
                        .name());
    }

    /** Gives that map its name, in place of any that has it. Call it within a transaction. */
    public static void swapIn(Database database) {
        String name = nameIn(database);
        if (name != null) {
            List<Long> rank =
                    database.query("DELETE FROM maps WHERE name = ? RETURNING rank", row -> row.getLong(1), name);
            long id = database.queryLong("SELECT id FROM maps WHERE " + WAITING);
            String definition =
                    database.queryOne("SELECT definition FROM maps WHERE id = ?", row -> row.getString(1), id);
            Table.MAPS.put(database, id, name, rank.isEmpty() ? id : rank.get(0), definition);
        }
    }

    public boolean isWaiting() {
        return finished && database.queryLong("SELECT count(*) FROM maps WHERE " + WAITING) > 0;
    }

    public void discardUnlessSwappedIn() {
        if (database.tryToChange("DELETE FROM maps WHERE id = ? AND name IS NULL", id)) {
            addedAssets.forEach(assets::remove);
        }
    }

    private void writeBatch(Database within) {
        batch.forEach((pos, chunk) -> Commit.putChunk(within, id, pos, chunk));
        batch.clear();
    }
}
