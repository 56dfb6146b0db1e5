package dev.terrace.editor.internal.manage;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Does slow work on another thread, and goes on with its result on the frame thread. */
public final class Background {
    private final Executor workers;
    private final Queue<Runnable> finished = new ConcurrentLinkedQueue<>();
    private int running;

    public Background(Executor workers) {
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

    /** Leaves a task to {@link #deliver}, so that a failure of it is not one of the client that is being updated. */
    void later(Runnable task) {
        running++;
        finished.add(task);
    }

    public boolean isBusy() {
        return running > 0;
    }

    /** Goes on with one piece of finished work, or throws what that threw. */
    public void deliver() {
        Runnable next = finished.poll();
        if (next != null) {
            running--;
            next.run();
        }
    }
}
