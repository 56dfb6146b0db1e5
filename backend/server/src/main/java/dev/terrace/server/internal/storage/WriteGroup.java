package dev.terrace.server.internal.storage;

import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.store.internal.RowChange;
import dev.terrace.store.internal.Write;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The writes of one commit, and the tasks that wait for it. Tick thread only, except that the thread that commits reads
 * the writes, which no longer change by then.
 */
final class WriteGroup {
    // Rough sizes on the heap, for the limit on unsaved changes.
    private static final long ENTRY_BYTES = 256;
    private static final int PLAYER_BYTES = 4096;
    private static final int NPC_BYTES = 1024;

    private final Map<Object, Write> writes = new LinkedHashMap<>();

    /** The writes that came before the latest snapshot, in order. That must find them in the store, so none is replaced. */
    private final List<Write> fixed = new ArrayList<>();

    private final Map<Object, Write> latestFixed = new HashMap<>();
    private final List<Runnable> waiting = new ArrayList<>();
    private final Set<Saver.Reservation> reservations = new HashSet<>();
    private boolean hasRewrite;
    private boolean copiesMap;
    private final List<Write.Rows> rowBatches = new ArrayList<>();

    /** The last of those batches, unless a commit has had it and it must no longer change. */
    private @Nullable RowBatch openBatch;

    private long heapBytes;
    private long rowBytes;

    /** The write replaces any with its key and goes last, so that an earlier rewrite of its level cannot undo it. */
    void add(Write write) {
        if (write instanceof Write.Snapshot) {
            fixed.addAll(writes.values());
            latestFixed.putAll(writes);
            writes.clear();
        }
        Object key = write.key();
        Write replaced = writes.remove(key);
        writes.put(key, write);
        hasRewrite |= write instanceof Write.LevelRewrite;
        copiesMap |= write instanceof Write.Snapshot
                || write instanceof Write.DeleteMap
                || write instanceof Write.Restore
                || write instanceof Write.Refill;
        heapBytes += heapBytesOf(write) - (replaced == null ? 0 : heapBytesOf(replaced));
    }

    void changeRow(String table, String key, RowChange change) {
        RowBatch batch = openBatch != null ? openBatch : startBatch();
        rowBytes += batch.add(table, key, change);
    }

    /** Adds an empty batch after all writes so far, which takes the changes to tables from now on. */
    RowBatch startBatch() {
        RowBatch batch = new RowBatch();
        add(batch.write());
        rowBatches.add(batch.write());
        openBatch = batch;
        return batch;
    }

    void addWaiting(Runnable task) {
        waiting.add(task);
        heapBytes += ENTRY_BYTES;
    }

    /** Takes over all that a later group holds. That one must not be used again. */
    void append(WriteGroup later) {
        later.writes().forEach(this::add);
        later.waiting.forEach(this::addWaiting);
        rowBatches.addAll(later.rowBatches);
        rowBytes += later.rowBytes;
        openBatch = later.openBatch;
        later.reservations.forEach(reservation -> reservation.moveTo(this));
    }

    Collection<Write> writes() {
        return fixed.isEmpty()
                ? Collections.unmodifiableCollection(writes.values())
                : Stream.concat(fixed.stream(), writes.values().stream()).toList();
    }

    @Nullable
    Write find(Object key) {
        return writes.getOrDefault(key, latestFixed.get(key));
    }

    /** The rewrites that follow the write with this key, or all of them if there is no such write. */
    List<Write.LevelRewrite> rewritesAfter(Object key) {
        if (!hasRewrite) {
            return List.of();
        }
        List<Write.LevelRewrite> later = new ArrayList<>();
        Write latest = find(key);
        for (Write write : writes()) {
            if (write instanceof Write.LevelRewrite rewrite) {
                later.add(rewrite);
            } else if (write.equals(latest)) {
                later.clear();
            }
        }
        return later;
    }

    /** The writes that change a game's tables, oldest first. */
    List<Write.Rows> rowBatches() {
        return Collections.unmodifiableList(rowBatches);
    }

    List<Runnable> waiting() {
        return Collections.unmodifiableList(waiting);
    }

    /** The group may be committed only once this set is empty. */
    Set<Saver.Reservation> reservations() {
        return reservations;
    }

    /** How long its commit may take before it counts as stuck. */
    int patienceSeconds() {
        return copiesMap ? ServerLimits.STALLED_SNAPSHOT_SECONDS : ServerLimits.STALLED_COMMIT_SECONDS;
    }

    long heapBytes() {
        return heapBytes + rowBytes;
    }

    private static long heapBytesOf(Write write) {
        if (write instanceof Write.Tiles tiles) {
            return ENTRY_BYTES + tiles.chunk().body().length;
        } else if (write instanceof Write.Memory memory) {
            // Its source is shared with the map.
            return 2 * ENTRY_BYTES + memory.content().older().body().length;
        } else if (write instanceof Write.Npc) {
            return NPC_BYTES;
        } else if (write instanceof Write.Entry entry) {
            return ENTRY_BYTES + SavedValues.heapBytesOf(entry.entry().value());
        } else if (write instanceof Write.Queued queued) {
            return ENTRY_BYTES + queued.queued().request().length();
        } else if (write instanceof Write.Deliver deliver) {
            return ENTRY_BYTES + SavedValues.heapBytesOf(deliver.delivery().value());
        }
        return write instanceof Write.Player ? PLAYER_BYTES : ENTRY_BYTES;
    }
}
