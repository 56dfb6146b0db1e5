package dev.terrace.store.internal.sqlite;

import dev.terrace.store.internal.sql.Database;
import dev.terrace.store.internal.sql.Dialect;
import dev.terrace.store.internal.sql.Format2;
import dev.terrace.store.internal.sql.ImageStore;
import dev.terrace.world.TerraceException;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;

/**
 * The tables, and the version of the format that they make up.
 *
 * @param migrations the first takes format 1 to format 2, and so on
 */
record SqliteSchema(List<BiConsumer<Database, ImageStore>> migrations) {
    static final SqliteSchema CURRENT =
            new SqliteSchema(List.of((database, images) -> Format2.migrate(database, images, Dialect.SQLITE)));

    /** "TERR" in ASCII. */
    private static final int APPLICATION_ID = 0x54455252;

    /** The tables of format 1, from which the migrations make the present ones. */
    private static final String TABLES = """
            CREATE TABLE clock (ticks INTEGER NOT NULL) STRICT;
            INSERT INTO clock VALUES (0);
            CREATE TABLE maps (
                id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT UNIQUE, rank INTEGER, definition TEXT) STRICT;
            CREATE TABLE chunks (
                map INTEGER NOT NULL REFERENCES maps ON DELETE CASCADE,
                z INTEGER NOT NULL, y INTEGER NOT NULL, x INTEGER NOT NULL, hash BLOB NOT NULL, body BLOB NOT NULL,
                PRIMARY KEY (map, z, y, x)) STRICT;
            CREATE TABLE objects (
                map INTEGER NOT NULL REFERENCES maps ON DELETE CASCADE, id INTEGER NOT NULL, object TEXT NOT NULL,
                PRIMARY KEY (map, id)) STRICT;
            CREATE TABLE memories (
                map INTEGER NOT NULL REFERENCES maps ON DELETE CASCADE, player TEXT NOT NULL,
                z INTEGER NOT NULL, y INTEGER NOT NULL, x INTEGER NOT NULL, hash BLOB NOT NULL, body BLOB NOT NULL,
                PRIMARY KEY (map, player, z, y, x)) STRICT;
            CREATE TABLE players (name TEXT PRIMARY KEY, player TEXT NOT NULL) STRICT, WITHOUT ROWID;
            CREATE TABLE accounts (
                key TEXT PRIMARY KEY, name TEXT NOT NULL, password_hash TEXT NOT NULL, role TEXT NOT NULL) STRICT;
            CREATE TABLE bans (subject TEXT PRIMARY KEY, reason TEXT NOT NULL) STRICT;
            CREATE TABLE access (revision INTEGER NOT NULL) STRICT;
            INSERT INTO access VALUES (0);
            CREATE TABLE edits (number INTEGER PRIMARY KEY, id TEXT NOT NULL) STRICT
            """;

    int version() {
        return 1 + migrations.size();
    }

    static void useWriteAheadLog(Database database) {
        database.query("PRAGMA journal_mode = WAL", row -> row.getString(1));
    }

    static void create(Database database, ImageStore images) {
        useWriteAheadLog(database);
        database.transaction(unused -> {
            Pattern.compile(";").splitAsStream(TABLES).forEach(database::execute);
            database.execute("PRAGMA application_id = " + APPLICATION_ID);
            database.execute("PRAGMA user_version = 1");
            CURRENT.runMigrations(database, images);
        });
    }

    /** Refuses, without writing to it, a database that this release cannot read. */
    boolean needsMigration(Database database) {
        if (database.queryLong("PRAGMA application_id") != APPLICATION_ID) {
            throw new TerraceException(database.name() + ": it is not a Terrace world's database");
        }
        long version = database.queryLong("PRAGMA user_version");
        if (version < 1 || version > version()) {
            throw new TerraceException(database.name() + ": it has format version " + version
                    + ", and this release reads version " + version() + "; use a newer Terrace");
        }
        return version < version();
    }

    /** Brings it to this format in one transaction. No other process may be writing to it. */
    void migrate(Database database, ImageStore images) {
        database.transaction(within -> runMigrations(within, images));
    }

    // The version is read again, as another process may have been first.
    private void runMigrations(Database database, ImageStore images) {
        migrations.stream()
                .skip(database.queryLong("PRAGMA user_version") - 1)
                .forEach(step -> step.accept(database, images));
        database.execute("PRAGMA user_version = " + version());
    }
}
