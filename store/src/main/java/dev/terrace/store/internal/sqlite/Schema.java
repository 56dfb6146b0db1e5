package dev.terrace.store.internal.sqlite;

import dev.terrace.world.TerraceException;
import java.util.regex.Pattern;

/** The tables, and the version of the format that they make up. */
final class Schema {
    static final int FORMAT_VERSION = 1;

    /** "TERR" in ASCII. */
    private static final int APPLICATION_ID = 0x54455252;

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

    private Schema() {}

    static void useWriteAheadLog(Database database) {
        database.query("PRAGMA journal_mode = WAL", row -> row.getString(1));
    }

    static void create(Database database) {
        useWriteAheadLog(database);
        database.transaction(() -> {
            Pattern.compile(";").splitAsStream(TABLES).forEach(database::execute);
            database.execute("PRAGMA application_id = " + APPLICATION_ID);
            database.execute("PRAGMA user_version = " + FORMAT_VERSION);
        });
    }

    /** Refuses, without writing to it, a database that this release cannot read. */
    static void check(Database database) {
        if (database.queryLong("PRAGMA application_id") != APPLICATION_ID) {
            throw new TerraceException(database.file() + ": it is not a Terrace world's database");
        }
        long version = database.queryLong("PRAGMA user_version");
        if (version != FORMAT_VERSION) {
            throw new TerraceException(database.file() + ": it has format version " + version
                    + ", and this release reads version " + FORMAT_VERSION + "; use a newer Terrace");
        }
    }
}
