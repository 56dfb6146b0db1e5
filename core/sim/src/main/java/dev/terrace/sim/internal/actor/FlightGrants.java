package dev.terrace.sim.internal.actor;

import java.util.Comparator;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;

/** Grants and revokes sources of flight. They are queued by their end, so a tick looks only at those that are due. */
public final class FlightGrants {
    private record Expiry(long tick, Body body, String source) {}

    private final TickClock clock;
    private final TreeSet<Expiry> expiries = new TreeSet<>(Comparator.comparingLong(Expiry::tick)
            .thenComparingInt(expiry -> expiry.body().id())
            .thenComparing(Expiry::source));

    public FlightGrants(TickClock clock) {
        this.clock = clock;
    }

    /** Starts to track the sources that an actor joined with, and drops those that ended while it was away. */
    public void track(Body body) {
        new TreeMap<>(body.flightSources()).forEach((source, untilTick) -> grant(body, source, untilTick));
    }

    public void forget(Body body) {
        body.flightSources().forEach((source, untilTick) -> expiries.remove(new Expiry(untilTick, body, source)));
    }

    /** Grants a source until a tick, and replaces any source of the same name. */
    public void grant(Body body, String source, long untilTick) {
        revoke(body, source);
        if (untilTick > clock.now()) {
            body.flightSources().put(source, untilTick);
            expiries.add(new Expiry(untilTick, body, source));
        }
    }

    public void revoke(Body body, String source) {
        Long untilTick = body.flightSources().remove(source);
        if (untilTick != null) {
            expiries.remove(new Expiry(untilTick, body, source));
        }
    }

    /** Ends the sources that are due, and reports each actor that lost one. */
    public void expire(Consumer<Body> loser) {
        while (!expiries.isEmpty() && expiries.first().tick() <= clock.now()) {
            Expiry due = expiries.first();
            revoke(due.body(), due.source());
            loser.accept(due.body());
        }
    }
}
