package dev.terrace.sim.internal.navigation;

import dev.terrace.sim.internal.actor.Body;
import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Knows which NPCs of a map are on their way, and what those that rest were last sent to do. */
final class Walks {
    /**
     * An NPC that has had an order, and has none now.
     *
     * @param gatheredAt the goal that it rests on or round, or null if it never got there
     */
    record Rest(@Nullable Cell gatheredAt, long sinceTick) {}

    private final Int2ObjectLinkedOpenHashMap<Walk> active = new Int2ObjectLinkedOpenHashMap<>();
    private final Int2ObjectOpenHashMap<Rest> rests = new Int2ObjectOpenHashMap<>();

    @Nullable
    Walk of(Body body) {
        return active.get(body.id());
    }

    /** A copy of all walks, in the order in which they began. */
    List<Walk> all() {
        return new ArrayList<>(active.values());
    }

    boolean isEmpty() {
        return active.isEmpty();
    }

    /** Starts a walk in place of any other of its NPC. */
    void start(Walk walk) {
        Walk earlier = active.put(walk.body().id(), walk);
        if (earlier != null) {
            walk.succeed(earlier);
        }
    }

    @Nullable
    Walk end(Body body) {
        return active.remove(body.id());
    }

    /** How an NPC came to rest. It keeps this while it makes way for another and goes back. */
    @Nullable
    Rest restOf(Body body) {
        return rests.get(body.id());
    }

    void noteRest(Body body, Rest rest) {
        rests.put(body.id(), rest);
    }

    void forgetRest(Body body) {
        rests.remove(body.id());
    }

    /** Whether an actor is an NPC that is trying to get somewhere. */
    boolean isUnderWay(Body body) {
        Walk walk = active.get(body.id());
        return walk != null && !walk.isWaiting();
    }

    /** The cell into which an actor is gliding, or null. */
    @Nullable
    Cell reservationOf(Body body) {
        Walk walk = active.get(body.id());
        return walk == null ? null : walk.reservation();
    }
}
