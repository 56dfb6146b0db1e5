package dev.terrace.server.internal.failure;

import dev.terrace.server.internal.connection.ServerLimits;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/**
 * Bounds how often failures are reported. Each place in the code has an allowance of its own, so that one that fails in
 * every tick does not hide another. Any thread may call it.
 */
public final class ReportThrottle {
    private static final long INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(ServerLimits.SECONDS_PER_ERROR_REPORT);

    private static final class Allowance {
        /** When it will be whole again. Each report moves that on by one interval. */
        long fullAtNanos;

        long unreported;

        Allowance(long nowNanos) {
            fullAtNanos = nowNanos;
        }
    }

    private final LongSupplier clockNanos;
    private final Map<String, Allowance> byPlace = new HashMap<>();

    public ReportThrottle(LongSupplier clockNanos) {
        this.clockNanos = clockNanos;
    }

    /** Passes a line on if its place has any allowance left, and says how many were held back before it. */
    public synchronized void offer(String place, String line, Consumer<String> report) {
        long nowNanos = clockNanos.getAsLong();
        boolean hasRoom = byPlace.containsKey(place) || byPlace.size() < ServerLimits.MAX_ERROR_PLACES;
        Allowance allowance = byPlace.computeIfAbsent(hasRoom ? place : "", key -> new Allowance(nowNanos));
        long spentNanos = Math.max(0, allowance.fullAtNanos - nowNanos) + INTERVAL_NANOS;
        if (spentNanos > ServerLimits.ERROR_REPORTS_AT_ONCE * INTERVAL_NANOS) {
            allowance.unreported++;
            return;
        }
        allowance.fullAtNanos = nowNanos + spentNanos;
        report.accept(
                allowance.unreported == 0
                        ? line
                        : line + " (and " + allowance.unreported + " more since the last report)");
        allowance.unreported = 0;
    }
}
