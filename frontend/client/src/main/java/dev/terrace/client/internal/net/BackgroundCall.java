package dev.terrace.client.internal.net;

import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A call that runs on a worker while the frame thread asks each frame whether it is done. The browser has no futures. */
final class BackgroundCall<T> {
    private @Nullable T result;
    private @Nullable RuntimeException failure;
    private @Nullable Consumer<T> whenAbandoned;

    BackgroundCall(Executor worker, Supplier<T> call) {
        worker.execute(() -> {
            try {
                succeed(call.get());
            } catch (RuntimeException e) {
                fail(e);
            }
        });
    }

    synchronized boolean isDone() {
        return result != null || failure != null;
    }

    /** Returns what the finished call returned, or throws what it threw. */
    synchronized T result() {
        if (failure != null) {
            throw failure;
        }
        return Objects.requireNonNull(result, "it is not done");
    }

    /** Gives up on it. If the call has succeeded or does so later, {@code cleanUp} gets its result. */
    synchronized void abandon(Consumer<T> cleanUp) {
        whenAbandoned = cleanUp;
        if (result != null) {
            cleanUp.accept(result);
        }
    }

    private synchronized void succeed(T value) {
        result = value;
        if (whenAbandoned != null) {
            whenAbandoned.accept(value);
        }
    }

    private synchronized void fail(RuntimeException cause) {
        failure = cause;
    }
}
