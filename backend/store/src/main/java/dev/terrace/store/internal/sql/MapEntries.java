package dev.terrace.store.internal.sql;

import dev.terrace.store.internal.MapEntry;
import dev.terrace.store.internal.QueuedEntry;
import dev.terrace.store.internal.Write;
import dev.terrace.world.map.Property;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows of maps' data and timers. They refer to a map by its name, so an import or a restore leaves them as they are.
 * Those of a deleted map wait for its snapshot to be restored, until another map takes the name.
 */
record MapEntries(Database database) {
    private static final String TIMER = "kind = '" + MapEntry.Kind.TIMER + "'";

    static void migrate(Database database, Dialect dialect) {
        dialect.define(database, """
                CREATE TABLE map_entries (
                    map_name TEXT, kind TEXT, name TEXT, due_tick INTEGER NOT NULL, value TEXT,
                    checksum INTEGER NOT NULL, PRIMARY KEY (map_name, kind, name)) STRICT;
                CREATE INDEX map_entries_by_due_tick ON map_entries (due_tick) WHERE %s;
                CREATE TABLE queued_entries (
                    id TEXT COLLATE BINARY PRIMARY KEY, map_name TEXT NOT NULL, kind TEXT NOT NULL, name TEXT NOT NULL,
                    due_tick INTEGER NOT NULL, value TEXT, removal INTEGER NOT NULL, checksum INTEGER NOT NULL) STRICT;
                CREATE INDEX queued_entries_by_map ON queued_entries (map_name, id)""".formatted(TIMER));
    }

    void put(String map, MapEntry entry) {
        String kind = entry.kind().name();
        if (entry.isRemoval()) {
            database.execute(
                    "DELETE FROM map_entries WHERE map_name = ? AND kind = ? AND name = ?", map, kind, entry.name());
        } else {
            Table.MAP_ENTRIES.put(database, map, kind, entry.name(), entry.dueTick(), jsonOf(entry));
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
        return Table.MAP_ENTRIES.query(database, "WHERE map_name = ?", row -> read(row, false), map);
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
                "SELECT map_name FROM map_entries WHERE " + TIMER
                        + " AND due_tick <= ? UNION SELECT map_name FROM queued_entries",
                row -> row.getString(1),
                tick);
    }

    /** Removes what a deleted map has left under this name. */
    void clear(String map) {
        database.execute("DELETE FROM map_entries WHERE map_name = ?", map);
        database.execute("DELETE FROM queued_entries WHERE map_name = ?", map);
    }

    /** Only a single server renames a map, and it has emptied the queue as it started. */
    void rename(String from, String to) {
        clear(to);
        Table.MAP_ENTRIES
                .queryIntact(database, "WHERE map_name = ?", row -> read(row, false), from)
                .forEach(entry -> put(to, entry));
        clear(from);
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
