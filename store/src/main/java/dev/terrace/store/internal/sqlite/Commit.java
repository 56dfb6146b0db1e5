package dev.terrace.store.internal.sqlite;

import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.world.map.MapDefinition;
import java.util.Collection;

/** Writes one tick's changes in one transaction. */
record Commit(Database database, Json json) {
    void run(long clockTicks, Collection<Write> writes) {
        database.transaction(() -> {
            database.execute("UPDATE clock SET ticks = ?", clockTicks);
            writes.forEach(this::apply);
            database.execute(
                    "DELETE FROM edits WHERE number <= (SELECT max(number) FROM edits) - ?",
                    WorldStore.REMEMBERED_EDITS);
        });
    }

    private void apply(Write write) {
        if (write instanceof Write.Player saved) {
            database.execute(
                    "INSERT OR REPLACE INTO players VALUES (?, ?)",
                    saved.player().name(),
                    json.write(saved.player()));
        } else if (write instanceof Write.Tiles tiles) {
            putTiles(tiles);
        } else if (write instanceof Write.Memory memory) {
            putMemory(memory);
        } else if (write instanceof Write.Thing thing) {
            putThing(thing);
        } else if (write instanceof Write.Definition definition) {
            MapDefinition map = definition.map();
            database.execute("UPDATE maps SET definition = ? WHERE name = ?", json.write(map), map.name());
        } else if (write instanceof Write.Structural change) {
            new Restructuring(database, json, this::apply).apply(change);
        } else if (write instanceof Write.Swap) {
            StagedMap.swapIn(database);
        } else if (write instanceof Write.EditDone edit) {
            database.execute("INSERT INTO edits (id) VALUES (?)", edit.id().toString());
        }
    }

    private void putTiles(Write.Tiles tiles) {
        database.execute(
                "INSERT OR REPLACE INTO chunks VALUES (" + SqliteStore.MAP_ID + ", ?, ?, ?, ?, ?)",
                tiles.map(),
                tiles.pos().z(),
                tiles.pos().y(),
                tiles.pos().x(),
                tiles.chunk().hash().toBytes(),
                tiles.chunk().body());
    }

    private void putMemory(Write.Memory memory) {
        database.execute(
                "INSERT OR REPLACE INTO memories VALUES (" + SqliteStore.MAP_ID + ", ?, ?, ?, ?, ?, ?)",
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
                    "DELETE FROM objects WHERE map = " + SqliteStore.MAP_ID + " AND id = ?", thing.map(), thing.id());
        } else {
            database.execute(
                    "INSERT OR REPLACE INTO objects VALUES (" + SqliteStore.MAP_ID + ", ?, ?)",
                    thing.map(),
                    thing.id(),
                    json.write(thing.object()));
        }
    }
}
