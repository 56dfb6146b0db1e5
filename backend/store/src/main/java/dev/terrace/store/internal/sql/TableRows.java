package dev.terrace.store.internal.sql;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.terrace.store.internal.RowChange;
import dev.terrace.store.internal.Write;
import dev.terrace.world.internal.PlainText;
import dev.terrace.world.map.Property;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The rows of a game's tables. They belong to no map, so several servers of a cluster may change one row at once.
 *
 * <p>An addition is the one write that must not be made twice, and a commit that reports a failure may have reached the
 * disk. So changes come in {@link Write.Rows batches}, and a store knows the last one that it has applied.
 */
public record TableRows(Database database) {
    /** Selects the highest rows of a table. It must stay a query that the index answers without a sort. */
    public static final String TOP = "WHERE table_name = ? AND score IS NOT NULL ORDER BY score DESC, key LIMIT ?";

    private static final Logger LOG = LoggerFactory.getLogger(TableRows.class);

    /** The value of a row that was inserted only to be locked. It never outlasts its transaction. */
    private static final String PLACEHOLDER = "";

    /** The order of the index {@code table_rows_by_score}. */
    private static final Comparator<Map.Entry<String, Property>> HIGHEST_FIRST =
            Comparator.<Map.Entry<String, Property>, Long>comparing(row -> requireNonNull(scoreOf(row.getValue())))
                    .reversed()
                    .thenComparing(row -> row.getKey().getBytes(UTF_8), Arrays::compareUnsigned);

    static void migrate(Database database, Dialect dialect) {
        dialect.define(database, """
                CREATE TABLE table_rows (
                    table_name TEXT COLLATE BINARY, key TEXT COLLATE BINARY, value TEXT NOT NULL, score INTEGER,
                    checksum INTEGER NOT NULL, PRIMARY KEY (table_name, key)) STRICT;
                CREATE INDEX table_rows_by_score ON table_rows (table_name, score DESC, key) WHERE score IS NOT NULL;
                CREATE TABLE last_batch (
                    id INTEGER PRIMARY KEY, batch TEXT NOT NULL, checksum INTEGER NOT NULL) STRICT""");
    }

    /** The batches among some writes, oldest first. */
    public static List<Write.Rows> batchesIn(Collection<Write> writes) {
        return writes.stream()
                .filter(Write.Rows.class::isInstance)
                .map(Write.Rows.class::cast)
                .toList();
    }

    /** What the batches after the one that was last applied do together, sorted by table and key. */
    static Map<String, Map<String, RowChange>> changesAfter(@Nullable UUID lastApplied, List<Write.Rows> batches) {
        Map<String, Map<String, RowChange>> all = new TreeMap<>();
        for (Write.Rows batch : batches) {
            if (batch.id().equals(lastApplied)) {
                all.clear();
            } else {
                batch.changesByTable().forEach((table, changes) -> {
                    Map<String, RowChange> merged = all.computeIfAbsent(table, name -> new TreeMap<>());
                    changes.forEach((key, change) -> merged.merge(key, change, RowChange::then));
                });
            }
        }
        return all;
    }

    /** The batch that {@link #applyAndNote} has last applied. */
    public @Nullable UUID lastBatch() {
        List<UUID> ids = Table.LAST_BATCH.queryIntact(database, "", row -> UUID.fromString(row.getString(2)));
        return ids.isEmpty() ? null : ids.get(0);
    }

    /**
     * Leaves out the batch that was last applied and every write before it, since one commit stored them all. That is
     * for a world's only writer, which may repeat a commit.
     */
    public List<Write> withoutStored(Collection<Write> writes) {
        UUID lastApplied = batchesIn(writes).isEmpty() ? null : lastBatch();
        List<Write> left = new ArrayList<>(writes.size());
        for (Write write : writes) {
            if (write instanceof Write.Rows batch && batch.id().equals(lastApplied)) {
                left.clear();
            } else {
                left.add(write);
            }
        }
        return left;
    }

    /** Applies batches for a world's only writer, and notes the last of them. */
    public void applyAndNote(List<Write.Rows> batches) {
        if (!batches.isEmpty()) {
            changesAfter(null, batches).forEach(this::apply);
            Table.LAST_BATCH.put(
                    database, 1, batches.get(batches.size() - 1).id().toString());
        }
    }

    /**
     * Applies batches beside other writers. Every writer takes its rows in the same order, so that no two wait for each
     * other.
     */
    public void applyLocking(List<Write.Rows> batches) {
        changesAfter(null, batches).forEach((table, changes) -> {
            if (changes.values().stream().anyMatch(RowChange.Add.class::isInstance)) {
                changes.keySet().forEach(key -> lock(table, key));
            }
            apply(table, changes);
        });
    }

    /** A row's value after a change that is not stored yet, if there is one. Throws if the row is damaged. */
    @Nullable
    Property get(String table, String key, @Nullable RowChange pending) {
        Property stored =
                pending instanceof RowChange.Put ? null : Table.TABLE_ROWS.find(database, this::valueIn, table, key);
        return pending == null ? stored : pending.applyTo(stored);
    }

    /** The rows with the highest numbers, after changes that are not stored yet. Throws if one is damaged. */
    List<Map.Entry<String, Property>> top(String table, int count, Map<String, RowChange> pending) {
        Map<String, @Nullable Property> candidates = addedTo(table, pending);
        // Each pending change may take one stored row out of the top.
        Table.TABLE_ROWS
                .query(database, TOP, row -> Map.entry(row.getString(2), valueIn(row)), table, count + pending.size())
                .forEach(row -> candidates.put(row.getKey(), row.getValue()));
        pending.forEach((key, change) -> candidates.put(key, change.applyTo(candidates.get(key))));
        return candidates.entrySet().stream()
                .filter(row -> scoreOf(row.getValue()) != null)
                .map(row -> Map.entry(row.getKey(), requireNonNull(row.getValue())))
                .sorted(HIGHEST_FIRST)
                .limit(count)
                .toList();
    }

    /** A row that is missing cannot be locked, so this makes one. */
    private void lock(String table, String key) {
        database.execute(
                "INSERT INTO table_rows VALUES (?, ?, ?, NULL, ?) ON CONFLICT (table_name, key) DO UPDATE SET score = NULL WHERE false",
                table,
                key,
                PLACEHOLDER,
                Table.TABLE_ROWS.checksumOf(table, key, PLACEHOLDER, null));
    }

    private void apply(String table, Map<String, RowChange> changes) {
        Map<String, @Nullable Property> stored = addedTo(table, changes);
        changes.forEach((key, change) -> {
            Property before = stored.get(key);
            Property after = change.applyTo(before);
            if (change.isIgnoredBy(before)) {
                LOG.error(
                        "Nothing was added to row {} of table {}, which holds no number or is damaged",
                        PlainText.of(key),
                        PlainText.of(table));
            } else if (after == null) {
                database.execute("DELETE FROM table_rows WHERE table_name = ? AND key = ?", table, key);
            } else {
                Table.TABLE_ROWS.put(database, table, key, SqlStore.JSON.write(after), scoreOf(after));
            }
        });
    }

    /**
     * The stored values of the rows that these changes add to. A damaged one is given as text, so that it is left as it
     * is and fails no commit.
     */
    private Map<String, @Nullable Property> addedTo(String table, Map<String, RowChange> changes) {
        Map<String, @Nullable Property> values = new HashMap<>();
        List<String> keys = changes.keySet().stream()
                .filter(key -> changes.get(key) instanceof RowChange.Add)
                .toList();
        KeyBatches.forEach(
                keys,
                (among, batch) -> Table.TABLE_ROWS.scan(
                        database,
                        "WHERE table_name = ? AND key " + among,
                        row -> values.put(row.getString(2), row.getString(3).equals(PLACEHOLDER) ? null : valueIn(row)),
                        damaged -> values.put(damaged.getString(2), new Property.Text("damaged")),
                        Stream.concat(Stream.of(table), batch.stream()).toArray()));
        return values;
    }

    private Property valueIn(ResultSet row) throws SQLException {
        return SqlStore.JSON.read(row.getString(3), Property.class, database.name() + ": a table's row");
    }

    /**
     * An integer that sorts as the value's number does, or null if it has none. The two databases give a floating-point
     * column back differently, which the checksum would not survive.
     */
    private static @Nullable Long scoreOf(@Nullable Property value) {
        Double number = RowChange.numberIn(value);
        if (number == null) {
            return null;
        }
        long magnitude = Double.doubleToLongBits(Math.abs(number));
        return number < 0 ? -magnitude : magnitude;
    }
}
