package dev.terrace.store.internal.sql;

import dev.terrace.store.internal.Write;
import dev.terrace.world.map.MapDefinition;

/** Makes writes within a transaction. */
public record Commit(Database database) {
    static final String OR_NEW_BODY = " DO UPDATE SET hash = excluded.hash, body = excluded.body";

    public void apply(Write write) {
        if (write instanceof Write.Player saved) {
            database.execute(
                    "INSERT INTO players VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET player = excluded.player",
                    saved.player().name(),
                    SqlStore.JSON.write(saved.player()));
        } else if (write instanceof Write.Tiles tiles) {
            putTiles(tiles);
        } else if (write instanceof Write.Memory memory) {
            putMemory(memory);
        } else if (write instanceof Write.Thing thing) {
            putThing(thing);
        } else if (write instanceof Write.Definition definition) {
            MapDefinition map = definition.map();
            database.execute("UPDATE maps SET definition = ? WHERE name = ?", SqlStore.JSON.write(map), map.name());
        } else if (write instanceof Write.Structural change) {
            new Restructuring(database, this::apply).apply(change);
        } else if (write instanceof Write.Swap) {
            StagedMap.swapIn(database);
        } else if (write instanceof Write.EditDone edit) {
            database.execute("INSERT INTO edits (id) VALUES (?)", edit.id().toString());
        }
    }

    private void putTiles(Write.Tiles tiles) {
        database.execute(
                "INSERT INTO chunks VALUES (" + SqlStore.MAP_ID + ", ?, ?, ?, ?, ?) ON CONFLICT (map, z, y, x)"
                        + OR_NEW_BODY,
                tiles.map(),
                tiles.pos().z(),
                tiles.pos().y(),
                tiles.pos().x(),
                tiles.chunk().hash().toBytes(),
                tiles.chunk().body());
    }

    private void putMemory(Write.Memory memory) {
        database.execute(
                "INSERT INTO memories VALUES (" + SqlStore.MAP_ID
                        + ", ?, ?, ?, ?, ?, ?) ON CONFLICT (map, player, z, y, x)" + OR_NEW_BODY,
                memory.map(),
                memory.player(),
                memory.pos().z(),
                memory.pos().y(),
                memory.pos().x(),
                memory.chunk().hash().toBytes(),
                memory.chunk().body());
    }

    private void putThing(Write.Thing thing) {
        if (thing.object() == null) {
            database.execute(
                    "DELETE FROM objects WHERE map = " + SqlStore.MAP_ID + " AND id = ?", thing.map(), thing.id());
        } else {
            database.execute(
                    "INSERT INTO objects VALUES (" + SqlStore.MAP_ID
                            + ", ?, ?) ON CONFLICT (map, id) DO UPDATE SET object = excluded.object",
                    thing.map(),
                    thing.id(),
                    SqlStore.JSON.write(thing.object()));
        }
    }
}
