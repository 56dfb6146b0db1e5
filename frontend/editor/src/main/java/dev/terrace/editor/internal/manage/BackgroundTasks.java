package dev.terrace.editor.internal.manage;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Runs slow work on another thread, and then passes its result to a callback on the frame thread. */
public final class BackgroundTasks {
    private final Executor workers;
    private final Queue<Runnable> finished = new ConcurrentLinkedQueue<>();
    private int running;

    public BackgroundTasks(Executor workers) {
        this.workers = workers;
    }

    public <T> void run(Supplier<T> work, Consumer<T> then) {
        running++;
        workers.execute(() -> {
            try {
                T result = work.get();
                finished.add(() -> then.accept(result));
            } catch (RuntimeException e) {
                finished.add(() -> {
                    throw e;
                });
            }
        });
    }

    /**
     * Queues a task for {@link #deliver}. A callback from the client uses this, so that a failure of the task is not
     * thrown into the client's update.
     */
    void later(Runnable task) {
        running++;
        finished.add(task);
    }

    public boolean isBusy() {
        return running > 0;
    }

    /** Runs the callback of one piece of finished work, or throws the exception that the work threw. */
    public void deliver() {
        Runnable next = finished.poll();
        if (next != null) {
            running--;
            next.run();
        }
    }
}
