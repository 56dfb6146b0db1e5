package dev.terrace.store.internal.sqlite;

import dev.terrace.store.internal.ImportOutcome;
import dev.terrace.store.internal.StoreLimits;
import dev.terrace.store.internal.sql.Database;
import dev.terrace.store.internal.sql.MapSwap;
import dev.terrace.store.internal.sql.Snapshots;
import dev.terrace.store.internal.sql.StagedImport;
import dev.terrace.world.TerraceException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** Brings whole maps into a world: stages them where nothing can reach them, and has them swapped in by one commit. */
public final class SqliteImport {
    private static final Duration SWAP_WAIT = Duration.ofSeconds(StoreLimits.SWAP_WAIT_SECONDS);
    private static final long LOOK_INTERVAL_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

    private SqliteImport() {}

    /** Makes the database in a folder that has none, and that will then be moved to {@code world}. */
    public static ImportOutcome create(Path folder, Path world, Consumer<StagedImport> stage) {
        try (WriterLock unused = WriterLock.forImport(folder);
                SqliteDatabase database = WriteAccess.create(folder)) {
            return run(folder, world, database, stage, SWAP_WAIT);
        }
    }

    public static ImportOutcome into(Path folder, Consumer<StagedImport> stage) {
        return into(folder, stage, SWAP_WAIT);
    }

    static ImportOutcome into(Path folder, Consumer<StagedImport> stage, Duration swapWait) {
        try (WriterLock lock = WriterLock.forImport(folder);
                SqliteDatabase database = WriteAccess.open(folder, lock)) {
            return run(folder, folder, database, stage, swapWait);
        }
    }

    /** It takes the lock of imports, since one of those may be restoring such a snapshot. */
    public static void deleteSnapshots(Path folder, Set<Long> ids) {
        try (WriterLock lock = WriterLock.forImport(folder);
                SqliteDatabase database = WriteAccess.open(folder, lock)) {
            database.transaction(within -> new Snapshots(within).delete(ids));
        }
    }

    private static ImportOutcome run(
            Path folder, Path world, Database database, Consumer<StagedImport> stage, Duration swapWait) {
        // This removes whatever an import that was killed had staged.
        database.execute("DELETE FROM maps WHERE name IS NULL");
        StagedImport staged = new StagedImport(database, AssetFolder.of(folder), world);
        try {
            stage.accept(staged);
            awaitSwap(folder, database, staged, swapWait);
            return staged.outcome();
        } finally {
            staged.discardUnlessSwappedIn();
        }
    }

    /**
     * Swaps the maps in, or waits for the server that has the world open to do so. Only that server can put the swap
     * after its own unsaved writes to the old map.
     */
    private static void awaitSwap(Path folder, Database database, StagedImport staged, Duration swapWait) {
        long startNanos = System.nanoTime();
        while (staged.isWaiting()) {
            try (WriterLock lock = WriterLock.tryForWorld(folder)) {
                if (lock != null) {
                    database.transaction(within -> MapSwap.makeIfStaged(within, staged.names()));
                } else if (System.nanoTime() - startNanos > swapWait.toNanos() && staged.tryToWithdraw()) {
                    throw new TerraceException(
                            folder + ": another Terrace has this world open and does not take the map; stop it first");
                } else {
                    LockSupport.parkNanos(LOOK_INTERVAL_NANOS);
                }
            }
        }
    }
}
