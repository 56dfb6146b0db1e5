package dev.terrace.server.internal;

import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.failure.Failures;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * A live server's thread pools. Each kind of work has its own, so that none can starve another. Idle threads end, as a
 * node may run many servers.
 *
 * @param background for the game's own jobs, which may block for any time
 */
record WorkerPools(ExecutorService reads, ExecutorService commits, ExecutorService logins, ExecutorService background) {
    private static final int IDLE_SECONDS = 10;

    /** Those that run a game's code are daemons, so that code which never returns cannot keep the process alive. */
    static WorkerPools reportingTo(Failures failures) {
        int halfOfProcessors = Runtime.getRuntime().availableProcessors() / 2;
        return new WorkerPools(
                pool(Math.max(2, halfOfProcessors), failures.threads("terrace-reads", true)),
                pool(1, failures.threads("terrace-commits", false)),
                pool(Math.max(1, halfOfProcessors), failures.threads("terrace-logins", true)),
                pool(ServerLimits.BACKGROUND_THREADS, failures.threads("terrace-background", true)));
    }

    /** Takes no more work, and returns whether the commit that may be under way has ended in time. */
    boolean shutDown() {
        reads.shutdownNow();
        logins.shutdownNow();
        background.shutdownNow();
        commits.shutdown();
        try {
            return commits.awaitTermination(ServerLimits.STALLED_COMMIT_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private static ExecutorService pool(int size, ThreadFactory threads) {
        ThreadPoolExecutor pool = new ThreadPoolExecutor(
                size, size, IDLE_SECONDS, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), threads);
        pool.allowCoreThreadTimeOut(true);
        return pool;
    }
}
