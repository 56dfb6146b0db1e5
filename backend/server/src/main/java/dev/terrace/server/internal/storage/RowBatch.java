package dev.terrace.server.internal.storage;

import dev.terrace.store.internal.RowChange;
import dev.terrace.store.internal.Write;
import dev.terrace.world.internal.PlainText;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Gathers changes to a game's tables into one write, with one change for each row. Tick thread only. */
final class RowBatch {
    private static final Logger LOG = LoggerFactory.getLogger(Saver.class);

    /**
     * Roughly what a change takes of the heap with the copies that its commit makes, without its key and value. It also
     * bounds a commit to some 60,000 rows, since the game's timers wait while too much is unsaved.
     */
    private static final int CHANGE_BYTES = 512;

    private final Write.Rows write = new Write.Rows(UUID.randomUUID(), new HashMap<>());

    /** It shows later changes too. */
    Write.Rows write() {
        return write;
    }

    /** Returns by how much the batch has grown on the heap. */
    long add(String table, String key, RowChange change) {
        Map<String, RowChange> changes = write.changesByTable().computeIfAbsent(table, name -> new HashMap<>());
        RowChange earlier = changes.get(key);
        if (earlier instanceof RowChange.Put put && change.isIgnoredBy(put.value())) {
            LOG.error(
                    "Nothing was added to row {} of table {}, which holds no number",
                    PlainText.of(key),
                    PlainText.of(table));
        }
        RowChange merged = changes.merge(key, change, RowChange::then);
        return heapBytesOf(key, merged) - (earlier == null ? 0 : heapBytesOf(key, earlier));
    }

    /** A copy of a batch that has only the changes to one table, or if a key is given to one row. */
    static Write.Rows copyOf(Write.Rows batch, String table, @Nullable String key) {
        Map<String, RowChange> changes = batch.changesByTable().getOrDefault(table, Map.of());
        if (key != null) {
            RowChange change = changes.get(key);
            changes = change == null ? Map.of() : Map.of(key, change);
        }
        return new Write.Rows(batch.id(), Map.of(table, new HashMap<>(changes)));
    }

    private static long heapBytesOf(String key, RowChange change) {
        return CHANGE_BYTES + key.length() + SavedValues.heapBytesOf(change.applyTo(null));
    }
}
