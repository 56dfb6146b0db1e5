package dev.terrace.store.internal.sql;

import java.util.List;

/**
 * Takes a world of format 1 to format 2, in either database. A new world is made as an empty one of format 1 and then
 * migrated, so that the two cannot differ.
 */
public final class Format2 {
    private static final List<Table> FIRST_TABLES = List.of(
            Table.CLOCK,
            Table.EDITS,
            Table.MAPS,
            Table.CHUNKS,
            Table.OBJECTS,
            Table.MEMORIES,
            Table.PLAYERS,
            Table.ACCOUNTS,
            Table.BANS);

    private Format2() {}

    /** Call it within a transaction. */
    public static void migrate(Database database, Dialect dialect) {
        addChecksums(database, dialect);
    }

    private static void addChecksums(Database database, Dialect dialect) {
        // The edits are found by their ids, of which there may be 65,536 for each map.
        database.execute("CREATE INDEX edits_by_id ON edits (id)");
        for (Table table : FIRST_TABLES) {
            dialect.define(database, "ALTER TABLE " + table.name() + " ADD COLUMN checksum INTEGER NOT NULL DEFAULT 0");
            table.computeChecksums(database);
            if (dialect == Dialect.POSTGRESQL) {
                // A node of the older release that comes back can then write nothing.
                database.execute("ALTER TABLE " + table.name() + " ALTER COLUMN checksum DROP DEFAULT");
            }
        }
        database.execute("DROP INDEX edits_by_id");
    }
}
