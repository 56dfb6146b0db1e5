package dev.terrace.server.internal.failure;

import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.world.internal.PlainText;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Counts what has gone wrong in a server and in its game, and logs it at a bounded rate. Any thread may call it. */
public final class Failures {
    private static final Logger LOG = LoggerFactory.getLogger(Failures.class);

    /** So many frames from the top of a stack trace tell one place in the code from another. */
    private static final int FRAMES_PER_PLACE = 4;

    private record Fault(String description, long atNanos) {}

    private final LongAdder gameErrors = new LongAdder();
    private final LongAdder scriptErrors = new LongAdder();
    private final LongAdder stoppedScripts = new LongAdder();
    private final LongAdder serverErrors = new LongAdder();
    private final AtomicReference<@Nullable AssertionError> untaken = new AtomicReference<>();
    private final LongSupplier clockNanos;
    private final ReportThrottle throttle;
    private volatile @Nullable Fault lastFault;

    public Failures(LongSupplier clockNanos) {
        this.clockNanos = clockNanos;
        throttle = new ReportThrottle(clockNanos);
    }

    /** Reports a mistake in a game's Java code, which says nothing about the server's health. */
    public void inGame(String what, Throwable failure) {
        gameErrors.increment();
        log("The game failed in " + what, failure);
    }

    /** Counts an error in a script. The script host does its own logging. */
    public void inScript(String problem) {
        scriptErrors.increment();
        keep(problem, null);
    }

    /** The first failure of any kind since the last call, as the error that fails a test, or null if there was none. */
    public @Nullable AssertionError takeFirst() {
        return untaken.getAndSet(null);
    }

    /** Reports a failure that keeps the server from doing its work, and so makes it unhealthy for a while. */
    public void inServer(String what, Throwable failure) {
        serverErrors.increment();
        lastFault = new Fault("the server failed in " + PlainText.of(what), clockNanos.getAsLong());
        log("The server failed in " + what, failure);
    }

    /** What the server last failed in, or null if that was long enough ago for it to count as healthy. */
    public @Nullable String recent() {
        Fault fault = lastFault;
        long unhealthyNanos = TimeUnit.SECONDS.toNanos(ServerLimits.UNHEALTHY_SECONDS);
        return fault != null && clockNanos.getAsLong() - fault.atNanos() < unhealthyNanos ? fault.description() : null;
    }

    /** Makes threads that report whatever their tasks do not catch. */
    public ThreadFactory threads(String name, boolean daemon) {
        ThreadFactory factory = new DefaultThreadFactory(name, daemon);
        return task -> {
            Thread thread = factory.newThread(task);
            thread.setUncaughtExceptionHandler((dead, failure) -> inServer("a thread of " + name, failure));
            return thread;
        };
    }

    public LongAdder gameErrors() {
        return gameErrors;
    }

    public LongAdder serverErrors() {
        return serverErrors;
    }

    public LongAdder scriptErrors() {
        return scriptErrors;
    }

    /** How many scripts wait to be fixed. The script host keeps this up to date. */
    public LongAdder stoppedScripts() {
        return stoppedScripts;
    }

    private void keep(String description, @Nullable Throwable cause) {
        untaken.updateAndGet(first -> first != null ? first : new AssertionError(description, cause));
    }

    private void log(String line, Throwable failure) {
        keep(line + ": " + failure, failure);
        String place = line
                + Stream.of(failure.getStackTrace()).limit(FRAMES_PER_PLACE).toList();
        throttle.offer(place, line, admitted -> LOG.error("{}", PlainText.of(admitted), failure));
    }
}
