package dev.terrace.store.internal.sqlite;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.terrace.store.internal.sql.Database;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A random value that every transaction replaces, stored with the one before it. The stamps in a write-ahead log thus
 * name every state of the database that the log can be replayed on, which SQLite itself does not record.
 */
record WriteStamp(String previous, String latest) {
    static final String RENEW = "UPDATE write_stamp SET previous = latest, latest = hex(randomblob(16))";

    private static final int STAMP_CHARS = 32;

    /** What precedes a database's first stamp. */
    private static final String NONE = "0".repeat(STAMP_CHARS);

    /** The row's first column, by which its page is recognised in a log. */
    private static final String LABEL = "terrace write stamp";

    private static final byte TABLE_LEAF_PAGE = 0x0D;
    private static final int CELL_COUNT_AT = 3;
    private static final int FIRST_CELL_POINTER_AT = 8;

    /** A byte each for the payload's size, the row's id, the record header's size, and the three columns' types. */
    private static final int CELL_HEADER_BYTES = 6;

    /** Adds the table to a database that has none. Call it within a transaction. */
    static void install(Database database) {
        database.execute("CREATE TABLE IF NOT EXISTS write_stamp (label TEXT, previous TEXT, latest TEXT) STRICT");
        database.execute(
                "INSERT INTO write_stamp SELECT ?, ?, ? WHERE NOT EXISTS (SELECT 1 FROM write_stamp)",
                LABEL,
                NONE,
                NONE);
    }

    static @Nullable String latestIn(Database database) {
        return database.queryOne("SELECT latest FROM write_stamp", row -> row.getString(1));
    }

    /** The stamp in a page of SQLite's file format, or null if it is the page of another table. */
    static @Nullable WriteStamp inPage(ByteBuffer page) {
        int start = Short.toUnsignedInt(page.getShort(FIRST_CELL_POINTER_AT)) + CELL_HEADER_BYTES;
        int length = LABEL.length() + 2 * STAMP_CHARS;
        if (page.get(0) != TABLE_LEAF_PAGE || page.getShort(CELL_COUNT_AT) != 1 || start + length > page.limit()) {
            return null;
        }
        String row = US_ASCII.decode(page.slice(start, length)).toString();
        int latestAt = length - STAMP_CHARS;
        return row.startsWith(LABEL)
                ? new WriteStamp(row.substring(LABEL.length(), latestAt), row.substring(latestAt))
                : null;
    }

    boolean isFirst() {
        return previous.equals(NONE);
    }
}
