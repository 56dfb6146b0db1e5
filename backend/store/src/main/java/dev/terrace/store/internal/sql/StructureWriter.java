package dev.terrace.store.internal.sql;

import dev.terrace.store.internal.MapSnapshot;
import dev.terrace.store.internal.Write;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.internal.actor.ActorChange;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.space.ChunkPos;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Changes the structure of maps within a commit.
 *
 * @param plain applies a write that is not structural, such as that of a chunk
 */
record StructureWriter(Database database, Consumer<Write> plain) {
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
            delete(delete);
        } else if (write instanceof Write.Refill refill) {
            refill(refill);
        } else if (write instanceof Write.Snapshot snapshot) {
            keep(snapshot.map(), snapshot.label());
        } else if (write instanceof Write.Restore restore) {
            restore(restore);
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
                .forEach(pos -> rewrite(purge, pos));
    }

    private void refill(Write.Refill refill) {
        refill.chunks().keySet().forEach(pos -> rewrite(refill, pos));
        MapRow map = MapRow.find(database, refill.map());
        if (map != null) {
            LoadedSnapshot source = (LoadedSnapshot) refill.source();
            source.putAuthors(database, map.id(), refill.objectIds());
            if (refill.part().layerId() == null) {
                source.putMemories(database, map.id());
            }
        }
    }

    private void rewrite(Write.LevelRewrite rewrite, ChunkPos pos) {
        PackedChunk before = database.queryOne(
                "SELECT hash, body FROM chunks" + AT, SqlStore::packed, rewrite.map(), pos.z(), pos.y(), pos.x());
        PackedChunk after = rewrite.applyTo(pos, before);
        if (after != null && (before == null || !after.hash().equals(before.hash()))) {
            plain.accept(new Write.Tiles(rewrite.map(), pos, after));
        }
    }

    /** Returns the map that it has kept a snapshot of, or null if there is none of this name. */
    private @Nullable MapRow keep(String name, MapSnapshot.Label label) {
        MapRow map = MapRow.find(database, name);
        if (map != null) {
            new Snapshots(database).keep(map, label);
        }
        return map;
    }

    private void restore(Write.Restore restore) {
        LoadedSnapshot content = (LoadedSnapshot) restore.content();
        MapRow replaced = restore.replaced() == null ? null : keep(restore.map(), restore.replaced());
        if (replaced != null) {
            content.overwrite(database, replaced);
        } else if (!exists(restore.map())) {
            content.addAs(database, restore.map());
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

    private void delete(Write.DeleteMap delete) {
        MapRow map = keep(delete.map(), delete.label());
        if (map != null) {
            new RequestRows(database).clear(map.name());
            database.execute("DELETE FROM maps WHERE id = ?", map.id());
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
        new Snapshots(database).rename(map, to);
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
