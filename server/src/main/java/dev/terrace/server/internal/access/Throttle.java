package dev.terrace.server.internal.access;

import dev.terrace.server.internal.connection.ServerLimits;
import java.util.HashMap;
import java.util.Map;

/** Slows down guessing. No more attempts run at once than may still fail, so that a rush of them gains nothing. */
final class Throttle {
    private static final int TICKS_PER_FAILURE = ServerLimits.SECONDS_PER_FAILED_LOGIN * ServerLimits.TICKS_PER_SECOND;

    private final int failuresAtOnce;

    /** For each key, the tick at which its failures are all forgotten. */
    private final Map<String, Long> clearTicks = new HashMap<>();

    private final Map<String, Integer> underWay = new HashMap<>();

    Throttle(int failuresAtOnce) {
        this.failuresAtOnce = failuresAtOnce;
    }

    boolean isSpent(String key, long tick) {
        return failuresLeft(key, tick) <= 0;
    }

    boolean hasRoom(String key, long tick) {
        return underWay.getOrDefault(key, 0) < failuresLeft(key, tick);
    }

    void start(String key) {
        underWay.merge(key, 1, Integer::sum);
    }

    void finish(String key, boolean failed, long startTick) {
        underWay.computeIfPresent(key, (unused, count) -> count == 1 ? null : count - 1);
        if (failed) {
            clearTicks.put(key, Math.max(startTick, clearTicks.getOrDefault(key, startTick)) + TICKS_PER_FAILURE);
        }
    }

    void forgetOld(long tick) {
        clearTicks.values().removeIf(clearTick -> clearTick <= tick);
    }

    private long failuresLeft(String key, long tick) {
        return failuresAtOnce
                + Math.floorDiv(Math.min(0, tick - clearTicks.getOrDefault(key, tick)), TICKS_PER_FAILURE);
    }
}
