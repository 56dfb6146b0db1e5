package dev.terrace.store.internal.sql;

import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.ChunkPos;
import java.util.List;

/** One map of a store, for reading. */
final class StoredMap implements MapSource {
    private final SqlStore store;
    private final Database database;

    private final MapDefinition definition;

    StoredMap(SqlStore store, Database database, MapDefinition definition) {
        this.store = store;
        this.database = database;

        this.definition = definition;
    }

    @Override
    public MapDefinition definition() {
        return definition;
    }

    @Override
    public List<MapObject> objects() {
        return Table.OBJECTS.query(
                database,
                "WHERE map = " + SqlStore.MAP_ID + " ORDER BY id",
                row -> SqlStore.JSON.read(row.getString(3), MapObject.class, place("object " + row.getInt(2))),
                definition.name());
    }

    @Override
    public List<ChunkPos> chunkPositions(int z) {
        return database.query(
                "SELECT x, y FROM chunks WHERE map = " + SqlStore.MAP_ID + " AND z = ? AND hash != ? ORDER BY y, x",
                row -> new ChunkPos(row.getInt(1), row.getInt(2), z),
                definition.name(),
                z,
                PackedChunk.EMPTY.hash().toBytes());
    }

    @Override
    public Chunk chunk(ChunkPos pos) {
        PackedChunk packed = store.chunk(definition.name(), pos);
        try {
            return packed == null ? Chunk.EMPTY : packed.unpack();
        } catch (TerraceException e) {
            throw new TerraceException(place("chunk " + pos) + " is damaged: " + e.getMessage(), e);
        }
    }

    @Override
    public boolean isStored(ChunkPos pos) {
        return store.chunk(definition.name(), pos) != null;
    }

    @Override
    public byte[] asset(ContentHash hash) {
        return store.asset(hash);
    }

    private String place(String part) {
        return database.name() + ": " + part + " of map " + definition.name();
    }
}
