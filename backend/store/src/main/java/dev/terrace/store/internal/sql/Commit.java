package dev.terrace.store.internal.sql;

import dev.terrace.store.internal.Write;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.space.ChunkPos;
import java.util.HashMap;
import java.util.Map;

/** Makes writes within a transaction. Those of a game's tables are left to {@link TableRows}. */
public final class Commit {
    private final Database database;
    private final Map<String, MapRow> mapsByName = new HashMap<>();

    public Commit(Database database) {
        this.database = database;
    }

    public void apply(Write write) {
        if (write instanceof Write.Player saved) {
            Table.PLAYERS.put(database, saved.player().name(), SqlStore.JSON.write(saved.player()));
        } else if (write instanceof Write.Tiles tiles) {
            putChunk(database, idOf(tiles.map()), tiles.pos(), tiles.chunk());
        } else if (write instanceof Write.Memory memory) {
            MemoryRows.put(database, idOf(memory.map()), memory.player(), memory.pos(), memory.content());
        } else if (write instanceof Write.Thing thing) {
            putThing(thing);
        } else if (write instanceof Write.Npc npc) {
            new NpcRows(database).apply(idOf(npc.map()), npc);
        } else if (write instanceof Write.BuilderEdit edit) {
            markEdited(idOf(edit.map()));
        } else if (write instanceof Write.BuilderObject change) {
            AuthoredObject.note(database, idOf(change.map()), change);
        } else if (write instanceof Write.Definition definition) {
            rowOf(definition.map().name()).put(database, definition.map());
        } else if (write instanceof Write.ShareTileset share) {
            new TilesetRows(database).share(share.tileset());
        } else if (write instanceof Write.ChangeTileset change) {
            new TilesetRows(database).change(change.name(), change.swap());
        } else if (write instanceof Write.PutPreset put) {
            new PresetRows(database).put(put.preset());
        } else if (write instanceof Write.Structural change) {
            new StructureWriter(database, this::apply).apply(change);
            mapsByName.clear();
        } else if (write instanceof Write.Swap swap) {
            MapSwap.makeIfStaged(database, swap.maps());
            mapsByName.clear();
        } else if (write instanceof Write.RefuseSwap refusal) {
            MapSwap.refuseIfStaged(database, refusal.maps(), refusal.reason());
        } else if (write instanceof Write.Entry entry) {
            new MapEntries(database).put(idOf(entry.map()), entry.entry());
        } else if (write instanceof Write.Queued queued) {
            new RequestRows(database).apply(queued);
        } else if (write instanceof Write.Deliver deliver) {
            new Deliveries(database).apply(deliver);
        } else if (write instanceof Write.Redeliver again) {
            new Deliveries(database).redeliver(again.player());
        } else if (write instanceof Write.EditDone edit) {
            Table.EDITS.put(database, edit.id().toString());
        }
    }

    static void putChunk(Database database, long mapId, ChunkPos pos, PackedChunk chunk) {
        Table.CHUNKS.put(
                database, mapId, pos.x(), pos.y(), pos.z(), chunk.hash().toBytes(), chunk.body());
    }

    private void markEdited(long mapId) {
        MapOrigin origin = MapOrigin.of(database, mapId);
        if (!origin.edited()) {
            new MapOrigin(origin.source(), true, origin.game()).put(database, mapId);
        }
    }

    private void putThing(Write.Thing thing) {
        if (thing.object() == null) {
            database.execute("DELETE FROM objects WHERE map = ? AND id = ?", idOf(thing.map()), thing.id());
        } else {
            Table.OBJECTS.put(database, idOf(thing.map()), thing.id(), SqlStore.JSON.write(thing.object()));
        }
    }

    private long idOf(String map) {
        return rowOf(map).id();
    }

    private MapRow rowOf(String map) {
        MapRow row = mapsByName.computeIfAbsent(map, name -> MapRow.find(database, name));
        if (row == null) {
            throw new TerraceException(database.name() + ": it has no map named " + map);
        }
        return row;
    }
}
