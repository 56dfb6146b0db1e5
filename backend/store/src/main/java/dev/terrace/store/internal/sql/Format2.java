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
    public static void migrate(Database database, ImageStore images, Dialect dialect) {
        // These rows are what killed imports had staged.
        database.execute("DELETE FROM maps WHERE name IS NULL");
        ImageMigration.stripMetadata(database, images);
        dialect.define(database, "ALTER TABLE memories ADD COLUMN mask BLOB");
        addChecksums(database, dialect);
        addSnapshots(database, dialect);
        addNpcs(database, dialect);
        NameClaims.migrate(database, dialect);
        MapEntries.migrate(database, dialect);
        RequestRows.migrate(database, dialect);
        TableRows.migrate(database, dialect);
        Deliveries.migrate(database, dialect);
        TilesetRows.migrate(database, dialect);
        PresetRows.migrate(database, dialect);
    }

    private static void addSnapshots(Database database, Dialect dialect) {
        dialect.define(database, """
            CREATE TABLE origins (
                map INTEGER PRIMARY KEY REFERENCES maps ON DELETE CASCADE, origin TEXT NOT NULL,
                checksum INTEGER NOT NULL) STRICT;
            CREATE TABLE authored (
                map INTEGER NOT NULL REFERENCES maps ON DELETE CASCADE, id INTEGER NOT NULL, object TEXT NOT NULL,
                checksum INTEGER NOT NULL, PRIMARY KEY (map, id)) STRICT;
            CREATE TABLE snapshots (
                id INTEGER PRIMARY KEY, map_name TEXT NOT NULL, time_ms INTEGER NOT NULL, reason TEXT NOT NULL,
                kind TEXT NOT NULL, hash BLOB NOT NULL, key TEXT NOT NULL, map_rank INTEGER NOT NULL,
                    checksum INTEGER NOT NULL) STRICT;
                CREATE INDEX snapshots_by_key ON snapshots (key);
            CREATE TABLE snapshot_chunks (
                snapshot INTEGER NOT NULL REFERENCES snapshots ON DELETE CASCADE, player TEXT NOT NULL,
                x INTEGER NOT NULL, y INTEGER NOT NULL, z INTEGER NOT NULL, hash BLOB NOT NULL,
                checksum INTEGER NOT NULL, PRIMARY KEY (snapshot, player, x, y, z)) STRICT;
            CREATE TABLE deleted_snapshots (id INTEGER PRIMARY KEY, checksum INTEGER NOT NULL) STRICT;
            CREATE TABLE snapshot_bodies (hash BLOB PRIMARY KEY, body BLOB NOT NULL, checksum INTEGER NOT NULL) STRICT
            """);
        // Format 1 shows that builders have edited the world, but not which of its maps.
        MapOrigin origin = new MapOrigin(null, database.queryLong("SELECT count(*) FROM edits") > 0);
        database.query("SELECT id FROM maps", row -> row.getLong(1)).forEach(id -> origin.put(database, id));
    }

    private static void addNpcs(Database database, Dialect dialect) {
        dialect.define(database, """
            CREATE TABLE npcs (
                map INTEGER NOT NULL REFERENCES maps ON DELETE CASCADE, id TEXT NOT NULL, npc TEXT NOT NULL,
                checksum INTEGER NOT NULL, PRIMARY KEY (map, id)) STRICT
            """);
    }

    private static void addChecksums(Database database, Dialect dialect) {
        // Each edit's row is updated by its id, and without an index each update would scan up to 65,536 rows a map.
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
