package dev.terrace.server.internal.game;

import dev.terrace.server.game.Game;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.storage.Storage;
import dev.terrace.store.internal.WorldStore;
import java.util.function.Consumer;
import java.util.function.Function;
import org.slf4j.LoggerFactory;

/**
 * Reads one of the store's queues, one read at a time. Each read starts once all earlier writes are committed, so it
 * misses nothing that this server has added, and never finds again what the read before it has taken. Tick thread only.
 */
final class DurableReader {
    private static final int RETRY_TICKS = ServerLimits.TICKS_PER_SECOND;

    private final Storage storage;
    private final Timers clock;
    private final String what;
    private boolean reading;
    private long retryTick;

    /** {@code what} is what the log calls the queue. */
    DurableReader(Storage storage, Timers clock, String what) {
        this.storage = storage;
        this.clock = clock;
        this.what = what;
    }

    /** Whether no read is under way, and none has just failed. */
    boolean isReady() {
        return !reading && clock.clockTicks() >= retryTick;
    }

    /** Call it only if {@link #isReady}. {@code take} must write the removal of all that it acts on. */
    <T> void read(Function<WorldStore, T> read, Consumer<T> take, Runnable whenFailed) {
        reading = true;
        storage.saver()
                .whenDurable(() -> storage.loader()
                        .load(
                                read,
                                found -> {
                                    reading = false;
                                    take.accept(found);
                                },
                                failure -> {
                                    reading = false;
                                    retryTick = clock.clockTicks() + RETRY_TICKS;
                                    LoggerFactory.getLogger(Game.class)
                                            .warn("{} cannot be read yet: {}", what, failure.getMessage());
                                    whenFailed.run();
                                }));
    }
}
