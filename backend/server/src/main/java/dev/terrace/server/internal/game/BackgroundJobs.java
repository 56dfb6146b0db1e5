package dev.terrace.server.internal.game;

import dev.terrace.server.internal.failure.Failures;
import dev.terrace.server.internal.storage.Loader;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Runs jobs of a game on workers, and hands their results back to it. Tick thread only. */
public final class BackgroundJobs {
    private final Loader workers;
    private final GameCodeRunner runner;
    private final CallOrigin origin;
    private final Failures failures;

    BackgroundJobs(Loader workers, GameCodeRunner runner, CallOrigin origin, Failures failures) {
        this.workers = workers;
        this.runner = runner;
        this.origin = origin;
        this.failures = failures;
    }

    /** If {@code work} throws, that is logged, and {@code otherwise} runs in place of {@code then}. */
    public <T> void submit(Supplier<T> work, Consumer<T> then, Runnable otherwise) {
        CallOrigin.Kind caller = origin.ofCallback();
        workers.load(
                store -> work.get(),
                result -> runner.run("the end of background work", () -> origin.run(caller, () -> then.accept(result))),
                failure -> {
                    failures.inGame("background work", failure);
                    otherwise.run();
                });
    }

    /** Those that run, and those that wait for a worker. */
    public int unfinished() {
        return workers.unfinished();
    }
}
