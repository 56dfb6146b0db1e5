package dev.terrace.server.internal.access;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/**
 * A budget of failed attempts for each key, which refills with time. No more attempts run at once than may still fail,
 * so that a rush of them gains nothing.
 */
final class Throttle {
    private final int failuresAtOnce;
    private final int ticksPerFailure;

    /** For each key, the tick at which its failures are all forgotten. */
    private final Map<String, Long> clearTicks = new HashMap<>();

    private final Map<String, Integer> underWay = new HashMap<>();

    Throttle(int failuresAtOnce, int ticksPerFailure) {
        this.failuresAtOnce = failuresAtOnce;
        this.ticksPerFailure = ticksPerFailure;
    }

    boolean isSpent(String key, long tick) {
        return failuresLeft(key, tick) <= 0;
    }

    boolean hasRoom(String key, long tick) {
        return underWay.getOrDefault(key, 0) < failuresLeft(key, tick);
    }

    /** Starts an attempt. The result must be told whether that failed. */
    Consumer<Boolean> start(String key, long tick) {
        underWay.merge(key, 1, Integer::sum);
        return failed -> {
            underWay.computeIfPresent(key, (unused, count) -> count == 1 ? null : count - 1);
            if (failed) {
                spend(key, tick);
            }
        };
    }

    /** For an attempt that counts whatever its outcome. Returns false, and counts nothing, if the budget is spent. */
    boolean tryToSpend(String key, long tick) {
        if (isSpent(key, tick)) {
            return false;
        }
        spend(key, tick);
        return true;
    }

    void forgetOld(long tick) {
        clearTicks.values().removeIf(clearTick -> clearTick <= tick);
    }

    private void spend(String key, long tick) {
        clearTicks.put(key, Math.max(tick, clearTicks.getOrDefault(key, tick)) + ticksPerFailure);
    }

    private long failuresLeft(String key, long tick) {
        return failuresAtOnce + Math.floorDiv(Math.min(0, tick - clearTicks.getOrDefault(key, tick)), ticksPerFailure);
    }
}
