package dev.terrace.store.internal.sql;

import dev.terrace.world.map.MapDefinition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a named map stands in the table of maps.
 *
 * @param id what its chunks and objects refer to; a map that replaces it has another
 * @param rank its place in the order of maps, which a map that replaces it takes over
 */
record MapRow(long id, String name, long rank) {
    static @Nullable MapRow find(Database database, String name) {
        return database.queryOne(
                "SELECT id, rank FROM maps WHERE name = ?",
                row -> new MapRow(row.getLong(1), name, row.getLong(2)),
                name);
    }

    /** All maps, in their order. */
    static List<MapRow> all(Database database) {
        return database.query(
                "SELECT id, name, rank FROM maps WHERE name IS NOT NULL ORDER BY rank",
                row -> new MapRow(row.getLong(1), row.getString(2), row.getLong(3)));
    }

    /** Adds a row with no name, which nothing can reach, and returns its id. */
    static long reserve(Database database) {
        return database.queryLong("INSERT INTO maps (checksum) VALUES (0) RETURNING id");
    }

    void put(Database database, MapDefinition definition) {
        put(database, new MapDefinitions(database).write(definition));
    }

    /** The same for a definition that {@link MapDefinitions} has written. */
    void put(Database database, String definition) {
        Table.MAPS.put(database, id, name, rank, definition);
    }
}
