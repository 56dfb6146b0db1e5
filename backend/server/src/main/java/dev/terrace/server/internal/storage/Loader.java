package dev.terrace.server.internal.storage;

import dev.terrace.server.internal.failure.Failures;
import dev.terrace.server.internal.parallel.TickPhase;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.TerraceException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;

/** Reads the store on another thread, and gives the result to the tick thread at the start of a later tick. */
public final class Loader {
    private final WorldStore store;
    private final Executor reads;
    private final Mailbox mailbox;
    private final TickPhase phase;
    private final Failures failures;
    private int unfinished;

    public Loader(WorldStore store, Executor reads, Mailbox mailbox, TickPhase phase, Failures failures) {
        this.phase = phase;
        this.failures = failures;
        this.store = store;
        this.reads = reads;
        this.mailbox = mailbox;
    }

    /** Exactly one of the two consumers is called, whatever {@code read} throws. */
    public <T> void load(Function<WorldStore, T> read, Consumer<T> whenRead, Consumer<RuntimeException> whenFailed) {
        load(mailbox, read, whenRead, whenFailed);
    }

    /** The same for consumers that run no game code, and that a held game may be waiting for. */
    public <T> void loadEvenIfHeld(
            Function<WorldStore, T> read, Consumer<T> whenRead, Consumer<RuntimeException> whenFailed) {
        load(mailbox::executeEvenIfHeld, read, whenRead, whenFailed);
    }

    private <T> void load(
            Executor tickThread,
            Function<WorldStore, T> read,
            Consumer<T> whenRead,
            Consumer<RuntimeException> whenFailed) {
        phase.checkSerial();
        unfinished++;
        reads.execute(() -> {
            try {
                T result = read.apply(store);
                finish(tickThread, () -> whenRead.accept(result));
            } catch (RuntimeException e) {
                finish(tickThread, () -> whenFailed.accept(e));
            } catch (Throwable e) {
                finish(tickThread, () -> {
                    failures.inServer("a worker", e);
                    whenFailed.accept(new TerraceException("the server met an error", e));
                });
            }
        });
    }

    public int unfinished() {
        return unfinished;
    }

    public boolean isIdle() {
        return unfinished == 0;
    }

    private void finish(Executor tickThread, Runnable outcome) {
        tickThread.execute(() -> {
            unfinished--;
            outcome.run();
        });
    }
}
