package dev.terrace.cluster.internal.node;

import dev.terrace.cluster.internal.ClusterLimits;
import dev.terrace.protocol.internal.proto.ByteString;
import java.security.SecureRandom;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The tickets that this node's maps have given out. They are in its memory alone, so they die with it. Any thread may
 * call it.
 */
final class Tickets<T> {
    static final long LIFE_NANOS = TimeUnit.SECONDS.toNanos(ClusterLimits.TICKET_SECONDS);
    private static final int BYTES = 16;

    private record Issued<T>(T meaning, long endNanos) {}

    private final LongSupplier clockNanos;
    private final SecureRandom random = new SecureRandom();

    /** The tickets that have not been redeemed, oldest first. */
    private final Map<ByteString, Issued<T>> issued = new LinkedHashMap<>();

    Tickets(LongSupplier clockNanos) {
        this.clockNanos = clockNanos;
    }

    synchronized ByteString issue(T meaning) {
        forgetOld();
        byte[] bytes = new byte[BYTES];
        random.nextBytes(bytes);
        ByteString ticket = ByteString.copyFrom(bytes);
        issued.put(ticket, new Issued<>(meaning, clockNanos.getAsLong() + LIFE_NANOS));
        return ticket;
    }

    /** Uses a ticket up and returns what it was issued for, or null if it is unknown, used or too old. */
    synchronized @Nullable T redeem(ByteString ticket) {
        forgetOld();
        Issued<T> found = issued.remove(ticket);
        return found == null ? null : found.meaning();
    }

    synchronized boolean isAnyOpen(Predicate<T> test) {
        forgetOld();
        return issued.values().stream().map(Issued::meaning).anyMatch(test);
    }

    private void forgetOld() {
        long nowNanos = clockNanos.getAsLong();
        for (Iterator<Issued<T>> oldest = issued.values().iterator();
                oldest.hasNext() && nowNanos - oldest.next().endNanos() > 0; ) {
            oldest.remove();
        }
    }
}
