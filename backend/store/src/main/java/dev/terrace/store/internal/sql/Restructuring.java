package dev.terrace.store.internal.sql;

import dev.terrace.store.internal.Write;
import dev.terrace.world.TerraceException;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.internal.actor.ActorChange;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.space.ChunkPos;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Changes the structure of maps within a commit.
 *
 * @param plain applies a write that is not structural, such as that of a chunk
 */
record Restructuring(Database database, Consumer<Write> plain) {
    private static final String OF_LEVEL = " WHERE map = " + SqlStore.MAP_ID + " AND z = ?";
    private static final String AT = OF_LEVEL + " AND y = ? AND x = ?";

    void apply(Write.Structural write) {
        if (write instanceof Write.Purge purge) {
            purge(purge);
        } else if (write instanceof Write.Clean clean) {
            byte[] empty = PackedChunk.EMPTY.hash().toBytes();
            clean.chunks()
                    .forEach(pos -> database.execute(
                            "DELETE FROM chunks" + AT + " AND hash = ?",
                            clean.map(),
                            pos.z(),
                            pos.y(),
                            pos.x(),
                            empty));
        } else if (write instanceof Write.NewMap map) {
            add(map);
        } else if (write instanceof Write.RenameMap rename) {
            rename(rename.from(), rename.to());
        } else if (write instanceof Write.DeleteMap delete) {
            delete(delete.map());
        }
    }

    private void purge(Write.Purge purge) {
        Integer layerId = purge.layerId();
        if (layerId == null) {
            database.execute("DELETE FROM chunks" + OF_LEVEL, purge.map(), purge.z());
            database.execute("DELETE FROM memories" + OF_LEVEL, purge.map(), purge.z());
            return;
        }
        database.query(
                        "SELECT x, y FROM chunks" + OF_LEVEL,
                        row -> new ChunkPos(row.getInt(1), row.getInt(2), purge.z()),
                        purge.map(),
                        purge.z())
                .forEach(pos -> strip(purge.map(), pos, layerId));
    }

    private void strip(String map, ChunkPos pos, int layerId) {
        Chunk chunk = database.queryOne(
                "SELECT hash, body FROM chunks" + AT, Restructuring::unlessDamaged, map, pos.z(), pos.y(), pos.x());
        if (chunk != null && chunk.layer(layerId) != null) {
            plain.accept(new Write.Tiles(map, pos, PackedChunk.of(chunk.withoutLayer(layerId))));
        }
    }

    /** A damaged chunk is kept as it is, and must not fail this commit and with it every later one. */
    private static Chunk unlessDamaged(ResultSet row) throws SQLException {
        try {
            return SqlStore.packed(row).unpack();
        } catch (TerraceException damaged) {
            return Chunk.EMPTY;
        }
    }

    private void add(Write.NewMap added) {
        String name = added.map().name();
        if (!exists(name)) {
            long id = MapRow.reserve(database);
            Map<Integer, AuthoredObject> authored = new TreeMap<>();
            added.objects().forEach(object -> authored.put(object.id(), new AuthoredObject(null, object.properties())));
            new MapRecords(added.map(), MapOrigin.EDITOR, added.objects(), authored, List.of(), List.of())
                    .putObjects(database, id);
            new MapRow(id, name, id).put(database, added.map());
            MapOrigin.EDITOR.put(database, id);
            added.chunks().forEach((pos, chunk) -> Commit.putChunk(database, id, pos, chunk));
        }
    }

    private void delete(String name) {
        MapRow map = MapRow.find(database, name);
        if (map != null) {
            new MapEntries(database).clearQueue(name);
            new Snapshots(database).keepAndDelete(map, MapRecords.read(database, map.id()), "deleted", false);
        }
    }

    private void rename(String from, String to) {
        MapRow map = MapRow.find(database, from);
        if (map == null || exists(to)) {
            return;
        }
        // A damaged record is left as it is, since writing it again would give it a good checksum.
        List<String> definitions = Table.MAPS.queryIntact(database, "WHERE id = ?", row -> row.getString(4), map.id());
        database.execute("UPDATE maps SET name = ? WHERE id = ?", to, map.id());
        for (String definition : definitions) {
            Table.MAPS.put(database, map.id(), to, map.rank(), SqlStore.JSON.replaced(definition, "name", from, to));
        }
        // Players who are saved on the map follow it. The query finds all whose record has the old name anywhere, and
        // only those who have it as their map are rewritten.
        Table.PLAYERS
                .queryIntact(
                        database,
                        "WHERE replace(player, ?, '') != player",
                        row -> Map.entry(row.getString(1), row.getString(2)),
                        SqlStore.JSON.write(from))
                .forEach(player -> {
                    try {
                        ActorState saved = SqlStore.JSON.read(player.getValue(), ActorState.class, "it");
                        Table.PLAYERS.put(
                                database,
                                player.getKey(),
                                SqlStore.JSON.write(new ActorChange.RenameMap(from, to).applyTo(saved)));
                    } catch (TerraceException damaged) {
                        // A record that was damaged in format 1 has a good checksum, and must not keep the map from
                        // being renamed.
                    }
                });
    }

    private boolean exists(String map) {
        return MapRow.find(database, map) != null;
    }
}
