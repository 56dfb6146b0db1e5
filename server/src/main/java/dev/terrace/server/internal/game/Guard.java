package dev.terrace.server.internal.game;

import dev.terrace.server.game.Game;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps a game's failures from reaching the tick. */
final class Guard {
    private static final Logger LOG = LoggerFactory.getLogger(Game.class);

    /** A listener that fails in every tick would otherwise bury the log. */
    private static final int FAILURES_PER_REPORT = 1000;

    private final Map<String, Integer> failuresByPlace = new HashMap<>();

    void run(String what, Runnable code) {
        test(what, () -> {
            code.run();
            return true;
        });
    }

    /** The answer, or false if the code fails. */
    boolean test(String what, BooleanSupplier code) {
        try {
            return code.getAsBoolean();
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
            report(what, e);
            return false;
        }
    }

    void report(String what, Throwable failure) {
        String place = what + Stream.of(failure.getStackTrace()).limit(4).toList();
        int count = failuresByPlace.merge(place, 1, Integer::sum);
        if (count % FAILURES_PER_REPORT == 1) {
            LOG.error("The game failed in {}{}", what, count == 1 ? "" : " for the " + count + "st time", failure);
        }
    }
}
