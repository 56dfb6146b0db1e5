package dev.terrace.server.internal;

import dev.terrace.protocol.internal.Protocol;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Times the parts of each tick, and logs where a slow one's time went. */
final class TickTimer implements Consumer<Server.Part> {
    private static final Logger LOG = LoggerFactory.getLogger(LiveServer.class);
    private static final long SLOW_NANOS = TimeUnit.MILLISECONDS.toNanos(Protocol.TICK_MS);
    /** So that an overloaded server does not also bury its log. */
    private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(10);

    private final LongSupplier clockNanos;
    private final Consumer<String> log;
    private final Map<Server.Part, Long> partNanos = new EnumMap<>(Server.Part.class);
    private long startNanos;
    private long lastNanos;
    private long quietUntilNanos;
    private int unreported;

    TickTimer() {
        this(System::nanoTime, LOG::warn);
    }

    TickTimer(LongSupplier clockNanos, Consumer<String> log) {
        this.clockNanos = clockNanos;
        this.log = log;
        // The first ticks load classes, which says nothing about the world.
        quietUntilNanos = clockNanos.getAsLong() + QUIET_NANOS;
    }

    void start() {
        partNanos.clear();
        startNanos = clockNanos.getAsLong();
        lastNanos = startNanos;
    }

    /** That part has just ended. */
    @Override
    public void accept(Server.Part part) {
        long nowNanos = clockNanos.getAsLong();
        partNanos.merge(part, nowNanos - lastNanos, Long::sum);
        lastNanos = nowNanos;
    }

    /** Returns how long the tick took. */
    long end() {
        long tookNanos = lastNanos - startNanos;
        if (tookNanos > SLOW_NANOS && lastNanos - quietUntilNanos < 0) {
            unreported++;
        } else if (tookNanos > SLOW_NANOS) {
            log.accept("A tick took " + millis(tookNanos) + ": "
                    + partNanos.entrySet().stream()
                            .map(part -> part.getKey().name().toLowerCase(Locale.ROOT) + " " + millis(part.getValue()))
                            .collect(Collectors.joining(", "))
                    + (unreported == 0 ? "" : "; " + unreported + " more were slow since the last report"));
            unreported = 0;
            quietUntilNanos = lastNanos + QUIET_NANOS;
        }
        return tookNanos;
    }

    private static String millis(long nanos) {
        return TimeUnit.NANOSECONDS.toMillis(nanos) + " ms";
    }
}
