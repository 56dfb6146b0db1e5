package dev.terrace.store.internal.sql;

import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.tile.TileCatalog;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Reads a whole store and collects its faults, going on after each. */
final class Verifier {
    private final WorldStore store;
    private final Database database;
    private final Set<String> faults = new LinkedHashSet<>();
    private final Set<ContentHash> images = new LinkedHashSet<>();

    Verifier(WorldStore store, Database database) {
        this.store = store;
        this.database = database;
    }

    List<String> faults() {
        Table.ALL.forEach(table -> attempt(() -> table.verify(database, faults::add, table.worldRows())));
        Stream.of(Table.CHUNKS, Table.MEMORIES).forEach(table -> attempt(() -> verifyBodies(table)));
        attempt(() -> store.mapNames().forEach(name -> attempt(() -> verify(store.map(name)))));
        attempt(() -> database.query("SELECT name FROM players", row -> row.getString(1))
                .forEach(name -> attempt(() -> store.player(name))));
        attempt(() -> new Snapshots(database).verify(this::attempt));
        TilesetRows tilesets = new TilesetRows(database);
        attempt(() -> tilesets.entries()
                .values()
                .forEach(entry -> attempt(() ->
                        noteImages(tilesets.version(entry.name(), entry.hash()).tiles()))));
        images.forEach(image -> attempt(() -> store.asset(image)));
        return List.copyOf(faults);
    }

    private void verify(MapSource map) {
        noteImages(map.definition().tiles());
        attempt(map::objects);
        attempt(() -> store.npcs(map.definition().name()));
    }

    private void noteImages(TileCatalog tiles) {
        tiles.types().forEach(type -> images.addAll(type.images()));
    }

    /** A row's checksum leaves out the chunk that it holds, which has to be checked against its hash. */
    private void verifyBodies(Table table) {
        table.scanIntact(database, table.worldRows(), row -> {
            try {
                new PackedChunk(ContentHash.fromBytes(row.getBytes("hash")), row.getBytes("body")).unpack();
            } catch (TerraceException damaged) {
                faults.add(table.damageOf(database, row, String.valueOf(damaged.getMessage())));
            }
        });
    }

    private void attempt(Runnable read) {
        try {
            read.run();
        } catch (TerraceException e) {
            faults.add(String.valueOf(e.getMessage()));
        }
    }
}
