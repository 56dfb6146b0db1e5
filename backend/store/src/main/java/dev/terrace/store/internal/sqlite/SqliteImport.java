package dev.terrace.store.internal.sqlite;

import dev.terrace.store.internal.MapSnapshot;
import dev.terrace.store.internal.sql.Database;
import dev.terrace.store.internal.sql.MapSwap;
import dev.terrace.store.internal.sql.StagedMap;
import dev.terrace.world.TerraceException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Brings a whole map into a world: stages it where nothing can reach it, and has it swapped in by one commit. */
public final class SqliteImport {
    private static final long HAND_OVER_TIMEOUT_NANOS = TimeUnit.SECONDS.toNanos(30);
    private static final long LOOK_INTERVAL_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

    private SqliteImport() {}

    /** Makes the database in a folder that has none. */
    public static void create(Path folder, Consumer<StagedMap> stage) {
        try (WriterLock unused = WriterLock.forImport(folder);
                SqliteDatabase database = WriteAccess.create(folder)) {
            run(folder, database, stage);
        }
    }

    /** Returns the snapshot of the map that was replaced, or null. */
    public static @Nullable MapSnapshot into(Path folder, Consumer<StagedMap> stage) {
        try (WriterLock lock = WriterLock.forImport(folder);
                SqliteDatabase database = WriteAccess.open(folder, lock)) {
            return run(folder, database, stage);
        }
    }

    private static @Nullable MapSnapshot run(Path folder, Database database, Consumer<StagedMap> stage) {
        // This removes whatever an import that was killed had staged.
        database.execute("DELETE FROM maps WHERE name IS NULL");
        StagedMap staged = new StagedMap(database, AssetFolder.of(folder));
        try {
            stage.accept(staged);
            awaitSwap(folder, database, staged);
            return staged.outcome();
        } finally {
            staged.discardUnlessSwappedIn();
        }
    }

    /**
     * Swaps the map in, or waits for the server that has the world open to do so. Only that server can put the swap
     * after its own unsaved writes to the old map.
     */
    private static void awaitSwap(Path folder, Database database, StagedMap staged) {
        long startNanos = System.nanoTime();
        while (staged.isWaiting()) {
            try (WriterLock lock = WriterLock.tryForWorld(folder)) {
                if (lock != null) {
                    database.transaction(within -> MapSwap.makeIfStaged(within, staged.name()));
                } else if (System.nanoTime() - startNanos > HAND_OVER_TIMEOUT_NANOS) {
                    throw new TerraceException(
                            folder + ": another Terrace has this world open and does not take the map; stop it first");
                } else {
                    LockSupport.parkNanos(LOOK_INTERVAL_NANOS);
                }
            }
        }
    }
}
