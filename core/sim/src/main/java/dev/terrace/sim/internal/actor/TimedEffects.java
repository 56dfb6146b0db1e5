package dev.terrace.sim.internal.actor;

import dev.terrace.world.internal.actor.ActorState;
import java.util.Comparator;
import java.util.TreeSet;
import java.util.function.Consumer;

/** Ends the actors' sources of flight and statuses on time, without looking at those that have time left. */
public final class TimedEffects {
    private record Expiry(long tick, Body body) {}

    private final TickClock clock;
    private final BodyRegistry bodies;

    /** The next expiry of each actor that has one. */
    private final TreeSet<Expiry> expiries = new TreeSet<>(Comparator.comparingLong(Expiry::tick)
            .thenComparingInt(expiry -> expiry.body().id()));

    public TimedEffects(TickClock clock, BodyRegistry bodies) {
        this.clock = clock;
        this.bodies = bodies;
    }

    /** Starts to watch an actor's effects, and drops those that have already ended. */
    public void track(Body body) {
        if (body.nextExpiryTick() <= clock.now()) {
            body.flightSources().values().removeIf(untilTick -> untilTick <= clock.now());
            bodies.adopt(body, body.save().withoutStatusesEndedBy(clock.now()));
        }
        long nextTick = body.nextExpiryTick();
        if (nextTick != ActorState.FOREVER) {
            expiries.add(new Expiry(nextTick, body));
        }
    }

    /** Call it before an actor's effects change. */
    public void forget(Body body) {
        expiries.remove(new Expiry(body.nextExpiryTick(), body));
    }

    /** Ends the effects whose time has come, and reports who lost one. */
    public void expire(Consumer<Body> loser) {
        while (!expiries.isEmpty() && expiries.first().tick() <= clock.now()) {
            Body body = expiries.first().body();
            forget(body);
            track(body);
            loser.accept(body);
        }
    }
}
