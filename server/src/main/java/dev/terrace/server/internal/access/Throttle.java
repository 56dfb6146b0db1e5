package dev.terrace.server.internal.access;

import dev.terrace.server.internal.connection.ServerLimits;
import java.util.HashMap;
import java.util.Map;

/** Slows down guessing. An attempt is paid for as it starts, so that many at once gain nothing, and repaid if it was right. */
final class Throttle {
    private static final int TICKS_PER_ATTEMPT = ServerLimits.SECONDS_PER_FAILED_LOGIN * ServerLimits.TICKS_PER_SECOND;

    private final int attemptsAtOnce;
    /** For each key, the tick at which its attempts are all forgotten. */
    private final Map<String, Long> clearTicks = new HashMap<>();

    Throttle(int attemptsAtOnce) {
        this.attemptsAtOnce = attemptsAtOnce;
    }

    boolean allows(String key, long tick) {
        return clearTicks.getOrDefault(key, tick) - tick <= (long) (attemptsAtOnce - 1) * TICKS_PER_ATTEMPT;
    }

    void charge(String key, long tick) {
        clearTicks.put(key, Math.max(tick, clearTicks.getOrDefault(key, tick)) + TICKS_PER_ATTEMPT);
    }

    void repay(String key) {
        clearTicks.computeIfPresent(key, (unused, tick) -> tick - TICKS_PER_ATTEMPT);
    }

    void forgetOld(long tick) {
        clearTicks.values().removeIf(clearTick -> clearTick <= tick);
    }
}
