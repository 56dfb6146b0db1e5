package dev.terrace.server.internal;

import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.failure.GameCodeTracker;
import dev.terrace.world.internal.PlainText;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Notices from another thread that the tick thread is stuck, logs where, and decides when a stop waits no longer. Nothing
 * can safely interrupt a loop in Java or a pattern match in Lua, so it does not try to.
 */
final class TickWatchdog {
    private static final Logger LOG = LoggerFactory.getLogger(LiveServer.class);
    private static final int REPORT_INTERVAL_SECONDS = 60;

    enum Work {
        START,
        TICK,
        STOP
    }

    private record Step(Work work, Thread thread, long startNanos) {}

    private final GameCodeTracker activity;
    private final LongSupplier clockNanos;
    private final BiConsumer<String, Throwable> log;
    private volatile @Nullable Step running;
    private @Nullable Step watched;
    private long nextReportSeconds;
    private long lastCheckNanos;

    /** How long the watched step has run, without the time for which the whole process stood still. */
    private long runNanos;

    TickWatchdog(GameCodeTracker activity) {
        this(activity, System::nanoTime, (line, stack) -> LOG.error("{}", line, stack));
    }

    TickWatchdog(GameCodeTracker activity, LongSupplier clockNanos, BiConsumer<String, Throwable> log) {
        this.activity = activity;
        this.clockNanos = clockNanos;
        this.log = log;
    }

    /** The calling thread begins some work, which is watched until {@link #end}. */
    void begin(Work work) {
        running = new Step(work, Thread.currentThread(), clockNanos.getAsLong());
    }

    void end() {
        running = null;
    }

    /**
     * Logs work that is stuck. Returns a description of it once a stop should no longer wait for it, or else null. One
     * thread calls this, several times a second.
     */
    @Nullable
    String check() {
        Step step = running;
        String gameCode = activity.current();
        if (step == null || (step.work() == Work.START && gameCode == null)) {
            // A game's own start may block for as long as it likes.
            return null;
        }
        if (!step.equals(watched)) {
            watched = step;
            runNanos = 0;
            lastCheckNanos = step.startNanos();
            nextReportSeconds = ServerLimits.STUCK_TICK_SECONDS;
        }
        // A long gap between two checks means that this thread was paused too, as in a frozen virtual machine.
        long nowNanos = clockNanos.getAsLong();
        runNanos += Math.min(nowNanos - lastCheckNanos, TimeUnit.SECONDS.toNanos(1));
        lastCheckNanos = nowNanos;
        long seconds = TimeUnit.NANOSECONDS.toSeconds(runNanos);
        if (seconds >= nextReportSeconds) {
            nextReportSeconds = seconds + REPORT_INTERVAL_SECONDS;
            Throwable stack = new Throwable("the stack of " + step.thread().getName());
            stack.setStackTrace(step.thread().getStackTrace());
            log.accept("The " + describe(step, seconds, gameCode), stack);
        }
        boolean saving = step.work() == Work.STOP && gameCode == null;
        return seconds >= (saving ? ServerLimits.LAST_SAVE_SECONDS : ServerLimits.ABANDONED_TICK_SECONDS)
                ? "the " + describe(step, seconds, gameCode)
                : null;
    }

    private static String describe(Step step, long seconds, @Nullable String gameCode) {
        return step.work().name().toLowerCase(Locale.ROOT) + " has not ended after " + seconds + " seconds"
                + (gameCode == null ? "" : ", and is in " + PlainText.of(gameCode));
    }
}
