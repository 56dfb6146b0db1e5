package dev.terrace.server.internal.game;

import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.failure.Failures;
import dev.terrace.server.internal.storage.Loader;
import dev.terrace.server.internal.storage.Saver;
import dev.terrace.server.internal.storage.Storage;
import dev.terrace.store.internal.RowChange;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.world.WorldLimits;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Changes and reads a game's tables. A read runs on the thread that commits, and takes with it a copy of the changes that
 * may not be stored yet. It thereby sees exactly the changes that came before it, and needs no commit. Tick thread only.
 */
final class TableAccess {
    private final Saver saver;
    private final Loader betweenCommits;
    private final GameCodeRunner runner;
    private final CallOrigin origin;
    private final Failures failures;
    private final boolean canWrite;
    private long copiedChanges;

    /** The copy of the game that only checks logins cannot write. Each map's copy runs the same code, and does. */
    TableAccess(Storage storage, GameCodeRunner runner, CallOrigin origin, boolean canWrite) {
        saver = storage.saver();
        betweenCommits = storage.betweenCommits();
        failures = storage.counters().failures();
        this.runner = runner;
        this.origin = origin;
        this.canWrite = canWrite;
    }

    void change(String table, String key, RowChange change) {
        if (canWrite) {
            saver.changeRow(table, key, change);
        }
    }

    /**
     * Starts a read, or throws a {@link TerraceException} if too many are waiting.
     *
     * @param key the one row that it is about, or null for the whole table
     * @param read is given the store and the changes that may not be in it
     */
    <T> void read(
            String table,
            @Nullable String key,
            BiFunction<WorldStore, List<Write.Rows>, T> read,
            Consumer<T> then,
            Runnable otherwise) {
        WorldLimits.checkRange(
                "the number of reads that wait", betweenCommits.unfinished() + 1L, 0, ServerLimits.MAX_TABLE_READS);
        WorldLimits.checkRange(
                "the number of unsaved changes that waiting reads must see",
                copiedChanges,
                0,
                ServerLimits.MAX_CHANGES_IN_TABLE_READS);
        List<Write.Rows> pending = saver.uncommittedRows(table, key);
        long changes = pending.stream()
                .flatMap(batch -> batch.changesByTable().values().stream())
                .mapToLong(Map::size)
                .sum();
        copiedChanges += changes;
        CallOrigin.Kind caller = origin.ofCallback();
        Consumer<Runnable> finish = callback -> {
            copiedChanges -= changes;
            runner.run("the end of a table's read", () -> origin.run(caller, callback));
        };
        betweenCommits.load(
                store -> read.apply(store, pending), result -> finish.accept(() -> then.accept(result)), failure -> {
                    failures.inServer("a table's read", failure);
                    finish.accept(otherwise);
                });
    }
}
