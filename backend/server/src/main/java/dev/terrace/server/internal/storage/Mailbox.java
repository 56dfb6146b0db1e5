package dev.terrace.server.internal.storage;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** Work that other threads hand to the tick thread. */
public final class Mailbox implements Executor {
    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();

    @Override
    public void execute(Runnable task) {
        tasks.add(task);
    }

    /** Gives {@code runner} each task that was handed in before this call. */
    public void drain(Consumer<Runnable> runner) {
        for (int left = tasks.size(); left > 0; left--) {
            runner.accept(tasks.remove());
        }
    }

    public boolean isEmpty() {
        return tasks.isEmpty();
    }
}
