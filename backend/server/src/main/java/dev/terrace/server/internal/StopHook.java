package dev.terrace.server.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.terrace.world.TerraceException;
import java.io.PrintStream;
import java.util.concurrent.CompletableFuture;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Stops a server when the process is told to end, and makes the exit status say whether that went well. */
public final class StopHook extends Thread {
    /** The exit status after a failure. A clean stop by a signal has the usual 128 plus the signal's number. */
    private static final int FAILED = 1;

    private static final Logger LOG = LoggerFactory.getLogger(Service.class);

    private final Runnable stop;
    private final CompletableFuture<Void> stopped = new CompletableFuture<>();

    private StopHook(Runnable stop) {
        super("terrace-stop");
        this.stop = stop;
    }

    /** It is in force until it is uninstalled. {@code stop} throws if the server has failed, now or earlier. */
    public static StopHook install(Runnable stop) {
        StopHook hook = new StopHook(stop);
        Runtime.getRuntime().addShutdownHook(hook);
        return hook;
    }

    /** Ends the process as failed. It does so from a new thread, as the hooks may wait for the caller. */
    public static void exitSoon() {
        new Thread(() -> System.exit(FAILED), "terrace-exit").start();
    }

    /**
     * Halts the process if even the code that stops a server fails, as it does once the heap is full for good. To ask
     * for this early also loads the classes that it needs, for which there would be no memory then.
     */
    static UncaughtExceptionHandler lastResort() {
        Runtime runtime = Runtime.getRuntime();
        byte[] line = "The server cannot stop in order, perhaps for lack of memory, and halts.\n".getBytes(UTF_8);
        PrintStream err = System.err;
        return (dead, failure) -> {
            try {
                err.write(line, 0, line.length);
                LOG.error("{} has died", dead.getName(), failure);
            } finally {
                runtime.halt(FAILED);
            }
        };
    }

    /** Has the process end if a failure escapes from this thread, although the game's own threads may still run. */
    static void exitIfUncaught(TerraceException expected) {
        Thread thread = Thread.currentThread();
        UncaughtExceptionHandler usual = thread.getUncaughtExceptionHandler();
        thread.setUncaughtExceptionHandler((dying, failure) -> {
            usual.uncaughtException(dying, failure);
            if (failure.equals(expected)) {
                System.exit(FAILED);
            }
        });
    }

    @Override
    public void run() {
        try {
            stop.run();
            stopped.complete(null);
        } catch (RuntimeException | Error e) {
            LOG.atError()
                    .setCause(e instanceof TerraceException ? null : e)
                    .log("The server did not stop cleanly: {}", e.getMessage());
            stopped.complete(null);
            // Only a halt can change the status now, and it must not cut short the save of another server.
            for (Thread thread : getAllStackTraces().keySet()) {
                if (thread instanceof StopHook other) {
                    other.stopped.join();
                }
            }
            Runtime.getRuntime().halt(FAILED);
        }
    }

    public void uninstall() {
        try {
            Runtime.getRuntime().removeShutdownHook(this);
        } catch (IllegalStateException ending) {
            LOG.debug("The process is ending, so the hook is running already");
        }
    }
}
