package dev.terrace.store.internal.sql;

import dev.terrace.store.internal.MapEntry;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of maps' data, timers and original objects. */
record MapEntries(Database database) {
    private static final String TIMER = "kind = '" + MapEntry.Kind.TIMER + "'";

    static void migrate(Database database, Dialect dialect) {
        dialect.define(database, """
                CREATE TABLE map_entries (
                    map INTEGER NOT NULL REFERENCES maps ON DELETE CASCADE, kind TEXT, name TEXT,
                    due_tick INTEGER NOT NULL, value TEXT, checksum INTEGER NOT NULL, PRIMARY KEY (map, kind, name)) STRICT;
                CREATE INDEX map_entries_by_due_tick ON map_entries (due_tick) WHERE %s""".formatted(TIMER));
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

    /** Throws if one is damaged, as a game that found it missing would start that part of its state afresh. */
    List<MapEntry> of(String map) {
        return Table.MAP_ENTRIES.query(database, "WHERE map = " + SqlStore.MAP_ID, this::read, map);
    }

    /** Those that are not damaged, for a snapshot or an import. */
    List<MapEntry> intactOf(long mapId) {
        return Table.MAP_ENTRIES.queryIntact(database, "WHERE map = ? ORDER BY kind, name", this::read, mapId);
    }

    /** The names of the maps that have a timer which is due by this tick. */
    List<String> mapsWithDueTimers(long tick) {
        return database.query(
                "SELECT name FROM maps WHERE name IS NOT NULL AND id IN (SELECT map FROM map_entries WHERE " + TIMER
                        + " AND due_tick <= ?)",
                row -> row.getString(1),
                tick);
    }

    private MapEntry read(ResultSet row) throws SQLException {
        String json = row.getString("value");
        MapEntry.Kind kind = MapEntry.Kind.valueOf(row.getString("kind"));
        if (kind == MapEntry.Kind.ORIGINAL) {
            return MapEntry.of(SqlStore.JSON.read(json, MapObject.class, database.name() + ": an object as authored"));
        }
        return new MapEntry(
                kind,
                row.getString("name"),
                row.getLong("due_tick"),
                json == null ? null : SqlStore.JSON.read(json, Property.class, database.name() + ": a map's data"),
                null,
                false);
    }

    private static @Nullable String jsonOf(MapEntry entry) {
        Object value = entry.original() != null ? entry.original() : entry.value();
        return value == null ? null : SqlStore.JSON.write(value);
    }
}
