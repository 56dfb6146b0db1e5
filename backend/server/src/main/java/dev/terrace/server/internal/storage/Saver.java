package dev.terrace.server.internal.storage;

import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.parallel.TickPhase;
import dev.terrace.store.internal.RowChange;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.world.TerraceException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Gathers writes and commits them in groups, one group at a time, on another thread. Tick thread only.
 *
 * <p>Writes go to the <em>open</em> group. When a commit is due, that group is <em>sealed</em> at the end of a tick, and
 * so holds whole ticks. It is committed as soon as its {@link Reservation reservations} are released. Later ticks fill a
 * new open group and cannot delay it. A group whose commit fails is opened again, and takes in what has come since.
 */
public final class Saver {
    private static final Logger LOG = LoggerFactory.getLogger(Saver.class);
    private static final int RETRY_TICKS = ServerLimits.TICKS_PER_SECOND;
    private static final int STALLED_TICKS = ServerLimits.STALLED_COMMIT_SECONDS * ServerLimits.TICKS_PER_SECOND;
    private static final String STALLED = "a commit has not ended after ";
    private static final String INCOMPLETE = "a chunk that the game has edited cannot be read";

    /** A place in the commit of one tick, for writes that can be made only in a later tick. */
    public final class Reservation {
        private WriteGroup group = open;

        private Reservation() {
            group.reservations().add(this);
        }

        /** Whether its commit is due, so that writes which are made now belong to a later one. */
        public boolean isSealed() {
            return group != open;
        }

        /** Runs the code with its writes going to the reserved commit. */
        public void fill(Runnable writing) {
            filling = group;
            try {
                writing.run();
            } finally {
                filling = null;
            }
        }

        /** Lets the commit go ahead. */
        public void release() {
            group.reservations().remove(this);
        }

        void moveTo(WriteGroup other) {
            group = other;
            group.reservations().add(this);
        }
    }

    private final WorldStore store;
    private final Executor commits;
    private final Mailbox mailbox;
    private final TickPhase phase;
    private final int idleCommitTicks;
    private WriteGroup open = new WriteGroup();
    private @Nullable WriteGroup sealed;
    private @Nullable WriteGroup filling;

    /**
     * Null unless the sealed group is being committed. The thread that commits sets it on success, and so before the
     * tick thread hears of that.
     */
    private @Nullable AtomicBoolean stored;

    private @Nullable String commitFailure;
    private boolean overdue;
    private long lastLookTick;
    private long sealTick;
    private long commitTick;

    /** With nothing else to write, the clock alone is saved every {@code idleCommitSeconds}. */
    public Saver(
            WorldStore store,
            Executor commits,
            Mailbox mailbox,
            TickPhase phase,
            long clockTicks,
            int idleCommitSeconds) {
        this.store = store;
        this.commits = commits;
        this.mailbox = mailbox;
        this.phase = phase;
        idleCommitTicks = idleCommitSeconds * ServerLimits.TICKS_PER_SECOND;
        lastLookTick = clockTicks;
        sealTick = clockTicks;
    }

    public void write(Write write) {
        phase.checkSerial();
        if (write instanceof Write.LevelRewrite && stored == null) {
            // A chunk that is read from now on is a rewritten one, so it must not be saved before the rewrite is.
            reopen();
        }
        WriteGroup group = filling != null ? filling : open;
        group.add(write);
        if (write instanceof Write.Structural || write instanceof Write.Swap) {
            // A commit that reports a failure may have reached the disk, and earlier writes no longer fit the map then.
            // The store knows its last batch, and repeats nothing that came before that.
            group.startBatch();
        }
    }

    /** Changes a row of a game's table. */
    public void changeRow(String table, String key, RowChange change) {
        open.changeRow(table, key, change);
    }

    /** A copy of the changes to a table, or if a key is given to one row, that the store may not have yet. */
    public List<Write.Rows> uncommittedRows(String table, @Nullable String key) {
        return Stream.concat(Stream.ofNullable(sealed), Stream.of(open))
                .flatMap(group -> group.rowBatches().stream())
                .map(batch -> RowBatch.copyOf(batch, table, key))
                .toList();
    }

    /** Holds back the commit of this tick, and so every later one, until the reservation is released. */
    public Reservation reserve() {
        return new Reservation();
    }

    /** Commits as soon as possible, and runs {@code then} once all writes so far are on disk. */
    public void whenDurable(Runnable then) {
        open.addWaiting(then);
    }

    /** The latest write with this key that the store may not have yet. A load must ask here first. */
    public @Nullable Write uncommitted(Object key) {
        Write write = open.find(key);
        return write != null || sealed == null ? write : sealed.find(key);
    }

    /** Whether a write with this key has yet to be sealed, so that another would replace it before the store sees it. */
    public boolean canReplace(Object key) {
        return open.find(key) != null;
    }

    /** The rewrites that the store may not have yet, and that came after the latest write with this key. */
    List<Write.LevelRewrite> uncommittedRewritesAfter(Object key) {
        List<Write.LevelRewrite> rewrites = new ArrayList<>(open.rewritesAfter(key));
        if (sealed != null && open.find(key) == null) {
            rewrites.addAll(sealed.rewritesAfter(key));
        }
        return rewrites;
    }

    /** A copy of the changes to a map's chunks that the store may not have yet. */
    WriteGroup uncommittedChunksOf(String map) {
        WriteGroup copy = new WriteGroup();
        Stream.concat(Stream.ofNullable(sealed), Stream.of(open))
                .flatMap(group -> group.writes().stream())
                .filter(write ->
                        (write instanceof Write.Tiles tiles && tiles.map().equals(map))
                                || (write instanceof Write.LevelRewrite rewrite
                                        && rewrite.map().equals(map)))
                .forEach(copy::add);
        return copy;
    }

    /** Why the world cannot be saved at present, or null if it can. */
    public @Nullable String failure() {
        return commitFailure == null && overdue ? INCOMPLETE : commitFailure;
    }

    /** Whether the last commit failed or is stuck, so that nobody knows if the store has it. */
    public boolean isInDoubt() {
        return commitFailure != null;
    }

    /** Roughly what the unsaved writes take of the heap. */
    public long heapBytes() {
        return open.heapBytes() + (sealed == null ? 0 : sealed.heapBytes());
    }

    /** Whether nobody waits for a commit that can succeed. */
    public boolean isIdle() {
        return sealed == null && (open.waiting().isEmpty() || commitFailure != null);
    }

    /** Starts a commit if one is due, after {@code collect} has written what is saved only then. */
    public void endTick(long tick, Runnable collect) {
        if (sealed == null) {
            sealIfDue(tick, collect);
        }
        if (sealed == null) {
            return;
        }
        if (stored != null) {
            int seconds = sealed.patienceSeconds();
            if (commitFailure == null && tick - commitTick >= (long) seconds * ServerLimits.TICKS_PER_SECOND) {
                noteFailure(STALLED + seconds + " seconds");
            }
        } else if (sealed.reservations().isEmpty()) {
            commitTick = tick;
            start(sealed, sealTick);
        } else if (!overdue && tick - sealTick >= STALLED_TICKS) {
            overdue = true;
            LOG.error("The world cannot be saved yet: {}", INCOMPLETE);
        }
    }

    /**
     * Commits all that is left, and waits for it. No tick may follow. The executor must run its tasks in order. Ticks
     * that still have a reservation are left out whole, and make it throw a {@link TerraceException}.
     */
    public void flush(long tick) {
        WriteGroup earlier = sealed != null ? sealed : new WriteGroup();
        AtomicBoolean earlierStored = stored;
        if (!earlier.reservations().isEmpty() || !open.reservations().isEmpty()) {
            if (sealed != null && earlier.reservations().isEmpty()) {
                commitAndWait(sealTick, earlier, earlierStored, new WriteGroup());
            }
            throw new TerraceException("the last changes could not be saved: " + INCOMPLETE);
        }
        commitAndWait(tick, earlier, earlierStored, open);
    }

    private void commitAndWait(long tick, WriteGroup earlier, @Nullable AtomicBoolean earlierStored, WriteGroup later) {
        WriteGroup both = new WriteGroup();
        both.append(earlier);
        both.append(later);
        Runnable commit = () -> {
            // A group that is stored must not be written again. It may have handed a player to another server,
            // whose newer state a second write would undo.
            boolean isStored = earlierStored != null && earlierStored.get();
            store.commit(tick, (isStored ? later : both).writes());
        };
        try {
            CompletableFuture.runAsync(commit, commits).join();
        } catch (CompletionException e) {
            throw new TerraceException("the last changes could not be saved: " + messageOf(e.getCause()), e);
        }
        open = new WriteGroup();
        succeed(both);
    }

    private void sealIfDue(long tick, Runnable collect) {
        int intervalTicks =
                commitFailure != null ? RETRY_TICKS : open.waiting().isEmpty() ? ServerLimits.COMMIT_INTERVAL_TICKS : 0;
        if (tick - lastLookTick < intervalTicks) {
            return;
        }
        lastLookTick = tick;
        collect.run();
        boolean hasWork = !open.writes().isEmpty()
                || !open.waiting().isEmpty()
                || !open.reservations().isEmpty()
                || failure() != null;
        if (hasWork || tick - sealTick >= idleCommitTicks) {
            sealed = open;
            open = new WriteGroup();
            sealTick = tick;
        }
    }

    private void start(WriteGroup group, long tick) {
        AtomicBoolean done = new AtomicBoolean();
        stored = done;
        Runnable commit = () -> {
            try {
                store.commit(tick, group.writes());
                done.set(true);
                mailbox.executeEvenIfHeld(() -> succeed(group));
            } catch (Throwable e) {
                mailbox.executeEvenIfHeld(() -> fail(e));
            }
        };
        try {
            commits.execute(commit);
        } catch (RuntimeException | OutOfMemoryError noThread) {
            fail(noThread);
        }
    }

    private void succeed(WriteGroup group) {
        if (failure() != null) {
            LOG.info("The world is being saved again");
        }
        sealed = null;
        stored = null;
        commitFailure = null;
        overdue = false;
        tellWaiting(group);
    }

    private void fail(Throwable cause) {
        stored = null;
        reopen();
        if (!(cause instanceof TerraceException) && !messageOf(cause).equals(commitFailure)) {
            LOG.error("A commit met an error", cause);
        }
        noteFailure(messageOf(cause));
    }

    private void reopen() {
        if (sealed != null) {
            sealed.append(open);
            open = sealed;
            sealed = null;
        }
    }

    private void noteFailure(String reason) {
        if (commitFailure == null || commitFailure.startsWith(STALLED)) {
            LOG.error("The world cannot be saved, and takes no builder's edit until it can: {}", reason);
        }
        commitFailure = reason;
    }

    private static void tellWaiting(WriteGroup group) {
        for (Runnable task : group.waiting()) {
            try {
                task.run();
            } catch (RuntimeException e) {
                LOG.error("A task that waited for a commit failed", e);
            }
        }
    }

    private static String messageOf(@Nullable Throwable cause) {
        return String.valueOf(cause instanceof TerraceException ? cause.getMessage() : cause);
    }
}
