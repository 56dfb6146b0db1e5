package dev.terrace.server.internal.parallel;

import java.util.List;

/**
 * Says whether a server's tick is in a parallel phase, and keeps the side effects of that phase for its end.
 *
 * <p>A task of a parallel phase writes only what is its own, such as one map's simulation or one player's feeds, and
 * reads what no task changes. Whatever else it wants done goes through {@link #whenSerial}. A phase counts as parallel
 * even if one thread runs all of it. So the results do not depend on the number of threads, and a task that breaks the
 * rule fails {@link #checkSerial} in every test.
 */
public final class TickPhase {
    @SuppressWarnings("ThreadLocalUsage") // It is empty between batches, so it outlives no server.
    private final ThreadLocal<List<Runnable>> effectsOfBatch = new ThreadLocal<>();

    /** Only the tick thread writes it, and only while no task runs. */
    private boolean parallel;

    public boolean isParallel() {
        return parallel;
    }

    /** Runs a side effect now, or in a parallel phase at its end: on the tick thread, in the order of the tasks. */
    public void whenSerial(Runnable effect) {
        if (parallel) {
            effectsOfBatch.get().add(effect);
        } else {
            effect.run();
        }
    }

    /** Guards what belongs to the tick thread. */
    public void checkSerial() {
        if (parallel) {
            throw new IllegalStateException("a task of a parallel phase has used what belongs to the tick thread");
        }
    }

    void setParallel(boolean parallel) {
        this.parallel = parallel;
    }

    /** Runs some tasks on this thread, and adds their side effects to a list. */
    void runBatch(Runnable tasks, List<Runnable> effects) {
        effectsOfBatch.set(effects);
        try {
            tasks.run();
        } finally {
            effectsOfBatch.remove();
        }
    }
}
