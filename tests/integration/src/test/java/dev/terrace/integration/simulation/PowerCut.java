package dev.terrace.integration.simulation;

import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.store.internal.sqlite.DatabaseFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * Works out what a power cut leaves of a world's files, and puts that in their place.
 *
 * <p>SQLite's own syncs cannot be seen from Java. They are taken to be those that it documents for a write-ahead log with
 * {@code synchronous = FULL}: of the log's header before its frames, and of the log before a commit returns or a checkpoint
 * begins. The syncs in {@code assets/} are those that the store really makes.
 */
final class PowerCut implements WatchedFileSystem.Listener {
    static final String LOG = "world.db-wal";

    private static final int SECTOR_BYTES = 512;
    private static final int LOG_HEADER_BYTES = 32;

    private final Path database;
    private final Path log;
    private final Path assets;
    private final RandomGenerator random;
    private final Predicate<Path> obeysSync;
    private final Set<Path> unsyncedContents = new HashSet<>();
    private final Set<Path> unsyncedNames = new HashSet<>();

    private int writesLeft;
    private boolean inWrite;
    private boolean awaitsImport;
    private boolean awaitsStart;
    private byte[] syncedDatabase;
    private byte[] syncedLog;
    private Map<Path, byte[]> remains;
    private boolean tearsCheckpoint;

    /** {@code obeysSync} tells whether a sync of a file or folder has its effect. */
    PowerCut(Path world, RandomGenerator random, Predicate<Path> obeysSync) {
        database = world.resolve(DatabaseFiles.DATABASE);
        log = world.resolve(LOG);
        assets = world.resolve("assets");
        this.random = random;
        this.obeysSync = obeysSync;
    }

    /** Has the power fail during one of the store's next writes. */
    void schedule() {
        writesLeft = random.nextInt(1, 4);
        syncedLog = null;
    }

    /** Has the power fail while the next import or restore stages its map. */
    void scheduleForImport() {
        awaitsImport = true;
    }

    /** Has the power fail while the next server opens the world. No import may have it open by then. */
    void scheduleForStart() {
        awaitsStart = true;
    }

    void runImport(Runnable staging) {
        if (awaitsImport) {
            awaitsImport = false;
            strikeDuring(staging);
        } else {
            staging.run();
        }
    }

    /** Call it once a server has closed the world. It leaves the files as the next one is to find them. */
    void afterClose() {
        if (hasStruck()) {
            leaveRemains();
        }
        if (awaitsStart) {
            awaitsStart = false;
            List<WorldStore> opened = new ArrayList<>();
            strikeDuring(() -> opened.add(new WorldFolder(database.getParent()).open()));
            opened.forEach(WorldStore::close);
            leaveRemains();
        }
    }

    void cancel() {
        writesLeft = 0;
    }

    boolean hasStruck() {
        return remains != null;
    }

    void beforeWrite() {
        inWrite = true;
        if (writesLeft > 0 && (obeysSync.test(log) ? writesLeft == 1 : syncedLog == null)) {
            syncedDatabase = read(database);
            syncedLog = Files.exists(log) ? read(log) : new byte[0];
        }
    }

    void afterWrite() {
        inWrite = false;
        if (writesLeft > 0 && --writesLeft == 0) {
            strike();
        }
    }

    @Override
    public void written(Path file) {
        unsyncedContents.add(file);
        unsyncedNames.add(file);
    }

    @Override
    public void moving(Path from, Path to) {
        if (unsyncedContents.remove(from)) {
            unsyncedContents.add(to);
        }
        // A name that was there before cannot vanish.
        if (!Files.exists(to)) {
            unsyncedNames.add(to);
        }
    }

    @Override
    public void syncing(Path path) {
        // Just before a sync is when the most is at stake.
        if (writesLeft == 1 && inWrite && random.nextBoolean()) {
            strike();
        }
        if (obeysSync.test(path)) {
            unsyncedContents.remove(path);
            unsyncedNames.removeIf(file -> path.equals(file.getParent()));
        }
    }

    /** Puts the remains in place of the files, which nothing may have open. */
    private void leaveRemains() {
        try {
            for (Path file : filesIn(assets)) {
                Files.delete(file);
            }
            writeRemains();
            if (tearsCheckpoint) {
                try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + database.toUri());
                        Statement statement = connection.createStatement()) {
                    statement.execute("PRAGMA wal_checkpoint");
                }
                remains.put(database, torn(remains.get(database), read(database)));
                writeRemains();
            }
        } catch (IOException | SQLException e) {
            throw new IllegalStateException(e);
        }
        remains = null;
        unsyncedContents.clear();
        unsyncedNames.clear();
    }

    /** The work may be several transactions, of which the first few then last. */
    private void strikeDuring(Runnable work) {
        writesLeft = 1;
        syncedLog = null;
        beforeWrite();
        work.run();
        afterWrite();
    }

    /** Either the log was still being written, or it was synced and a checkpoint was under way. */
    private void strike() {
        writesLeft = 0;
        remains = new HashMap<>();
        tearsCheckpoint = random.nextBoolean();
        byte[] logNow = read(log);
        byte[] logBefore = Arrays.copyOf(syncedLog, Math.max(syncedLog.length, LOG_HEADER_BYTES));
        System.arraycopy(logNow, 0, logBefore, 0, Math.min(logNow.length, LOG_HEADER_BYTES));
        remains.put(database, syncedDatabase);
        remains.put(log, tearsCheckpoint ? logNow : torn(logBefore, logNow));
        for (Path file : filesIn(assets)) {
            if (!unsyncedNames.contains(file) || random.nextBoolean()) {
                remains.put(file, unsyncedContents.contains(file) ? torn(new byte[0], read(file)) : read(file));
            }
        }
    }

    /** A file in which some of the sectors that were written, and at least one, are still as they were before. */
    private byte[] torn(byte[] before, byte[] after) {
        // The bytes hold random stamps, so how many draws they take must not change what the seed decides later.
        RandomGenerator sectors = new SplittableRandom(random.nextLong());
        byte[] old = Arrays.copyOf(before, after.length);
        byte[] mixed = after.clone();
        List<Integer> changed = new ArrayList<>();
        for (int start = 0; start < after.length; start += SECTOR_BYTES) {
            int end = Math.min(start + SECTOR_BYTES, after.length);
            if (!Arrays.equals(old, start, end, after, start, end)) {
                changed.add(start);
            }
        }
        Collections.shuffle(changed, new Random(sectors.nextLong()));
        int lost = changed.isEmpty() ? 0 : 1 + sectors.nextInt(changed.size());
        for (int start : changed.subList(0, lost)) {
            System.arraycopy(old, start, mixed, start, Math.min(SECTOR_BYTES, after.length - start));
        }
        // The file's new length may be lost as well.
        return sectors.nextBoolean() ? mixed : Arrays.copyOf(mixed, Math.min(before.length, mixed.length));
    }

    private void writeRemains() throws IOException {
        for (Map.Entry<Path, byte[]> file : remains.entrySet()) {
            Files.write(file.getKey(), file.getValue());
        }
    }

    private static List<Path> filesIn(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
