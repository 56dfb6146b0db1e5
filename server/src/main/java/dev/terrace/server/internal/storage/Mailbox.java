package dev.terrace.server.internal.storage;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;

/** Work that other threads hand to the tick thread. */
public final class Mailbox implements Executor {
    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();

    @Override
    public void execute(Runnable task) {
        tasks.add(task);
    }

    /** Runs what was handed in before this call. */
    public void drain() {
        for (int left = tasks.size(); left > 0; left--) {
            tasks.remove().run();
        }
    }

    public boolean isEmpty() {
        return tasks.isEmpty();
    }
}
