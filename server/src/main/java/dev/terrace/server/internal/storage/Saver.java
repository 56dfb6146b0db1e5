package dev.terrace.server.internal.storage;

import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.world.TerraceException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Gathers writes and commits them in groups, one group at a time, on another thread. A group holds all that changed
 * up to the end of one tick. If it fails, it is kept and joins the next. Tick thread only.
 */
public final class Saver {
    private static final Logger LOG = LoggerFactory.getLogger(Saver.class);
    private static final int RETRY_TICKS = ServerLimits.TICKS_PER_SECOND;
    private static final String STALLED =
            "a commit has not ended after " + ServerLimits.STALLED_COMMIT_SECONDS + " seconds";

    /** {@code stored} is set on the thread that commits, and so before the tick thread hears of it. */
    private record Group(Map<Object, Write> writes, List<Runnable> waiting, AtomicBoolean stored) {
        Group() {
            this(new LinkedHashMap<>(), new ArrayList<>(), new AtomicBoolean());
        }
    }

    private final WorldStore store;
    private final Executor commits;
    private final Mailbox mailbox;
    private final int idleCommitTicks;
    private Group next = new Group();
    private @Nullable Group committing;
    private @Nullable String failure;
    private long lastLookTick;
    private long lastCommitTick;

    /** With nothing else to write, the clock alone is saved every {@code idleCommitSeconds}. */
    public Saver(WorldStore store, Executor commits, Mailbox mailbox, long clockTicks, int idleCommitSeconds) {
        this.store = store;
        this.commits = commits;
        this.mailbox = mailbox;
        idleCommitTicks = idleCommitSeconds * ServerLimits.TICKS_PER_SECOND;
        lastLookTick = clockTicks;
        lastCommitTick = clockTicks;
    }

    public void write(Write write) {
        next.writes().put(write.key(), write);
    }

    /** Commits as soon as possible, and runs {@code then} once all writes so far are on disk. */
    public void whenDurable(Runnable then) {
        next.waiting().add(then);
    }

    /** The latest write with this key that the store may not have yet. A load must ask here first. */
    public @Nullable Write uncommitted(Object key) {
        Write write = next.writes().get(key);
        return write != null || committing == null ? write : committing.writes().get(key);
    }

    /** Why the last commit failed or that it is stuck, or else null. */
    public @Nullable String failure() {
        return failure;
    }

    /** Whether nobody waits for a commit that can succeed. */
    public boolean isIdle() {
        return committing == null && (next.waiting().isEmpty() || failure != null);
    }

    /** Starts a commit if one is due, after {@code collect} has written what is saved only then. */
    public void endTick(long tick, Runnable collect) {
        if (committing != null
                && failure == null
                && tick - lastCommitTick >= ServerLimits.STALLED_COMMIT_SECONDS * ServerLimits.TICKS_PER_SECOND) {
            noteFailure(STALLED);
        }
        int intervalTicks =
                failure != null ? RETRY_TICKS : next.waiting().isEmpty() ? ServerLimits.COMMIT_INTERVAL_TICKS : 0;
        if (committing != null || tick - lastLookTick < intervalTicks) {
            return;
        }
        lastLookTick = tick;
        collect.run();
        boolean hasWork = !next.writes().isEmpty() || !next.waiting().isEmpty() || failure != null;
        if (hasWork || tick - lastCommitTick >= idleCommitTicks) {
            start(tick);
        }
    }

    /** Commits all that is left, and waits for it. The executor must run its tasks in order. */
    public void flush(long tick) {
        Group earlier = Objects.requireNonNullElseGet(committing, Group::new);
        Group last = merged(earlier, next);
        try {
            // What is stored must not be written again: it may have handed a player to a server that has saved it
            // since.
            CompletableFuture.runAsync(
                            () -> store.commit(
                                    tick,
                                    (earlier.stored().get() ? next : last)
                                            .writes()
                                            .values()),
                            commits)
                    .join();
        } catch (CompletionException e) {
            throw new TerraceException("the last changes could not be saved: " + messageOf(e.getCause()), e);
        }
        last.waiting().forEach(Runnable::run);
    }

    private void start(long tick) {
        Group group = next;
        committing = group;
        next = new Group();
        lastCommitTick = tick;
        commits.execute(() -> {
            try {
                store.commit(tick, group.writes().values());
                group.stored().set(true);
                mailbox.execute(() -> succeed(group));
            } catch (RuntimeException e) {
                mailbox.execute(() -> fail(group, e));
            }
        });
    }

    private void succeed(Group group) {
        if (failure != null) {
            LOG.info("The world is being saved again");
        }
        committing = null;
        failure = null;
        group.waiting().forEach(Runnable::run);
    }

    private void fail(Group group, RuntimeException cause) {
        committing = null;
        next = merged(group, next);
        noteFailure(messageOf(cause));
    }

    private void noteFailure(String reason) {
        if (failure == null || failure.equals(STALLED)) {
            LOG.error("The world cannot be saved, and takes no edits until it can: {}", reason);
        }
        failure = reason;
    }

    private static String messageOf(@Nullable Throwable cause) {
        return String.valueOf(cause instanceof TerraceException ? cause.getMessage() : cause);
    }

    private static Group merged(Group earlier, Group later) {
        Group both = new Group();
        for (Group group : List.of(earlier, later)) {
            both.writes().putAll(group.writes());
            both.waiting().addAll(group.waiting());
        }
        return both;
    }
}
