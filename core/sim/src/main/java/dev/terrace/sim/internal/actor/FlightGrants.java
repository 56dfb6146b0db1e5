package dev.terrace.sim.internal.actor;

import java.util.Comparator;
import java.util.TreeSet;
import java.util.function.Consumer;

/** Ends each source of flight on time, without looking at the others. */
public final class FlightGrants {
    private record Expiry(long tick, Body body, String source) {}

    private final TickClock clock;
    private final TreeSet<Expiry> expiries = new TreeSet<>(Comparator.comparingLong(Expiry::tick)
            .thenComparingInt(expiry -> expiry.body().id())
            .thenComparing(Expiry::source));

    public FlightGrants(TickClock clock) {
        this.clock = clock;
    }

    /** Starts to watch an actor's sources, and drops those that have already ended. */
    public void track(Body body) {
        body.flightSources().values().removeIf(untilTick -> untilTick <= clock.now());
        body.flightSources().forEach((source, untilTick) -> expiries.add(new Expiry(untilTick, body, source)));
    }

    public void forget(Body body) {
        body.flightSources().forEach((source, untilTick) -> expiries.remove(new Expiry(untilTick, body, source)));
    }

    /** Ends the sources whose time has come, and reports who lost one. */
    public void expire(Consumer<Body> loser) {
        while (!expiries.isEmpty() && expiries.first().tick() <= clock.now()) {
            Expiry due = expiries.first();
            expiries.remove(due);
            due.body().flightSources().remove(due.source());
            loser.accept(due.body());
        }
    }
}
