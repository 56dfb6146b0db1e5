package dev.terrace.server.internal;

import dev.terrace.server.internal.failure.Failures;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs the steps of a tick so that an exception in one is reported, and keeps none of the others from running. */
final class TickSteps {
    private final Failures failures;
    private @Nullable RuntimeException firstFailure;

    TickSteps(Failures failures) {
        this.failures = failures;
    }

    void startTick() {
        firstFailure = null;
    }

    /** Returns whether the step ran to its end. */
    boolean run(String what, Runnable step) {
        try {
            step.run();
            return true;
        } catch (RuntimeException e) {
            report(what, e);
            return false;
        }
    }

    void report(String what, RuntimeException failure) {
        failures.inServer(what, failure);
        firstFailure = Objects.requireNonNullElse(firstFailure, failure);
    }

    /** Throws the first exception of the last tick, if it had one. */
    void rethrow() {
        if (firstFailure != null) {
            throw firstFailure;
        }
    }
}
