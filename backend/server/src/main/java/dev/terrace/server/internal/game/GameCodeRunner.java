package dev.terrace.server.internal.game;

import dev.terrace.server.internal.failure.Failures;
import dev.terrace.server.internal.failure.GameCodeTracker;
import dev.terrace.server.internal.parallel.TickPhase;
import java.util.function.Supplier;

/**
 * Runs a game's code under a name, and keeps its mistakes from reaching the tick. An error after which nothing can be
 * trusted, such as an {@link OutOfMemoryError}, passes through and ends the server.
 */
final class GameCodeRunner {
    private final Failures failures;
    private final GameCodeTracker activity;
    private final TickPhase phase;

    GameCodeRunner(Failures failures, GameCodeTracker activity, TickPhase phase) {
        this.phase = phase;
        this.failures = failures;
        this.activity = activity;
    }

    /** Returns whether the code ran to its end. */
    boolean run(String what, Runnable code) {
        return test(what, () -> {
            code.run();
            return true;
        });
    }

    /** The answer, or false if the code fails. */
    boolean test(String what, Supplier<Boolean> code) {
        phase.checkSerial();
        try {
            return activity.during(what, code);
        } catch (Exception | StackOverflowError | AssertionError | LinkageError e) {
            // Other JVM languages throw checked exceptions without declaring them.
            failures.inGame(what, e);
            return false;
        }
    }
}
