package dev.terrace.store.internal.sql;

import dev.terrace.store.internal.MapEntry;
import dev.terrace.store.internal.QueuedEntry;
import dev.terrace.store.internal.Write;
import dev.terrace.world.map.Property;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of maps' data and timers, and of the entries that are queued for maps. The queue goes by name, as instances have one too. */
record MapEntries(Database database) {
    private static final String TIMER = "kind = '" + MapEntry.Kind.TIMER + "'";

    static void migrate(Database database, Dialect dialect) {
        dialect.define(database, """
                CREATE TABLE map_entries (
                    map INTEGER NOT NULL REFERENCES maps ON DELETE CASCADE, kind TEXT, name TEXT,
                    due_tick INTEGER NOT NULL, value TEXT, checksum INTEGER NOT NULL, PRIMARY KEY (map, kind, name)) STRICT;
                CREATE INDEX map_entries_by_due_tick ON map_entries (due_tick) WHERE %s;
                CREATE TABLE queued_entries (
                    id TEXT COLLATE BINARY PRIMARY KEY, map_name TEXT NOT NULL, kind TEXT NOT NULL, name TEXT NOT NULL,
                    due_tick INTEGER NOT NULL, value TEXT, removal INTEGER NOT NULL, checksum INTEGER NOT NULL) STRICT;
                CREATE INDEX queued_entries_by_map ON queued_entries (map_name, id)""".formatted(TIMER));
    }

    void put(long mapId, MapEntry entry) {
        String kind = entry.kind().name();
        if (entry.isRemoval()) {
            database.execute(
                    "DELETE FROM map_entries WHERE map = ? AND kind = ? AND name = ?", mapId, kind, entry.name());
        } else {
            Table.MAP_ENTRIES.put(database, mapId, kind, entry.name(), entry.dueTick(), jsonOf(entry));
        }
    }

    void apply(Write.Queued write) {
        QueuedEntry queued = write.queued();
        MapEntry entry = queued.entry();
        if (write.taken()) {
            database.execute("DELETE FROM queued_entries WHERE id = ?", queued.id());
        } else {
            Table.QUEUED_ENTRIES.put(
                    database,
                    queued.id(),
                    queued.map(),
                    entry.kind().name(),
                    entry.name(),
                    entry.dueTick(),
                    jsonOf(entry),
                    entry.isRemoval() ? 1 : 0);
        }
    }

    /** Throws if one is damaged, as a game that found it missing would start that part of its state afresh. */
    List<MapEntry> of(String map) {
        return Table.MAP_ENTRIES.query(database, "WHERE map = " + SqlStore.MAP_ID, row -> read(row, false), map);
    }

    /** Those that are not damaged, for a snapshot or an import. */
    List<MapEntry> intactOf(long mapId) {
        return Table.MAP_ENTRIES.queryIntact(
                database, "WHERE map = ? ORDER BY kind, name", row -> read(row, false), mapId);
    }

    List<QueuedEntry> queuedFor(String map) {
        return Table.QUEUED_ENTRIES.queryIntact(
                database,
                "WHERE map_name = ? ORDER BY id",
                row -> new QueuedEntry(row.getString(1), map, read(row, row.getLong("removal") != 0)),
                map);
    }

    List<String> mapsWithWork(long tick) {
        return database.query(
                "SELECT name FROM maps WHERE name IS NOT NULL AND id IN (SELECT map FROM map_entries WHERE " + TIMER
                        + " AND due_tick <= ?) UNION SELECT map_name FROM queued_entries",
                row -> row.getString(1),
                tick);
    }

    void clearQueue(String map) {
        database.execute("DELETE FROM queued_entries WHERE map_name = ?", map);
    }

    private MapEntry read(ResultSet row, boolean isRemoval) throws SQLException {
        String json = row.getString("value");
        return new MapEntry(
                MapEntry.Kind.valueOf(row.getString("kind")),
                row.getString("name"),
                row.getLong("due_tick"),
                json == null ? null : SqlStore.JSON.read(json, Property.class, database.name() + ": a map's data"),
                isRemoval);
    }

    private static @Nullable String jsonOf(MapEntry entry) {
        return entry.value() == null ? null : SqlStore.JSON.write(entry.value());
    }
}
