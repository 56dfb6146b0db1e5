package dev.terrace.client.internal.actor;

import dev.terrace.client.internal.net.MemoryBudget;
import dev.terrace.client.internal.net.MemoryCharges;
import dev.terrace.protocol.internal.PackedMoves;
import dev.terrace.protocol.internal.PackedSteps;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.ReappearingActors;
import dev.terrace.protocol.internal.RecentlyHiddenActors;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import java.util.function.IntToLongFunction;

/** Applies the parts of the server's messages that are about actors to {@link RemoteActors}. Frame thread only. */
public final class ActorUpdateReader {
    private final RemoteActors actors;
    private final RecentlyHiddenActors<Wire.Actor> departures = new RecentlyHiddenActors<>();
    private final MemoryCharges<Integer> inSight;
    private final MemoryCharges<Integer> departed;
    private int nextDeparture;

    public ActorUpdateReader(RemoteActors actors, MemoryBudget budget) {
        this.actors = actors;
        inSight = new MemoryCharges<>(budget, "actors");
        departed = new MemoryCharges<>(budget, "actors");
    }

    /** Forgets all actors, as on entering a map. */
    public void clear() {
        actors.clear();
        departures.clear();
        inSight.clear();
        departed.clear();
    }

    /** {@code stepNanos} gives how long a step lasts at a speed. */
    public void apply(Wire.ServerMessage message, IntToLongFunction stepNanos, long nowNanos) {
        for (int i = 0; i < message.getActorsLeftCount(); i++) {
            RemoteActor left = held(message.getActorsLeft(i));
            actors.remove(left);
            departures.add(left.whole());
            inSight.remove(left.id());
            departed.set(nextDeparture, MemoryBudget.bytesOf(left.whole()));
            nextDeparture = (nextDeparture + 1) % Protocol.REMEMBERED_DEPARTURES;
        }
        if (!message.getActorSteps().isEmpty()) {
            PackedSteps.read(message.getActorSteps(), (id, direction) -> held(id).step(direction, nowNanos));
        }
        if (!message.getActorMoves().isEmpty()) {
            PackedMoves.read(
                    message.getActorMoves(),
                    (id, precision, facing, x, y) -> held(id).move(precision, facing, x, y, nowNanos));
        }
        for (int i = 0; i < message.getActorsCount(); i++) {
            put(message.getActors(i), stepNanos, nowNanos);
        }
        if (message.getActorsBackCount() > 0) {
            ReappearingActors.read(
                    message,
                    held(Protocol.OWN_ACTOR_ID).position(),
                    departures::get,
                    state -> put(state, stepNanos, nowNanos));
        }
    }

    private void put(Wire.Actor state, IntToLongFunction stepNanos, long nowNanos) {
        RemoteActor actor = actors.get(state.getId());
        if (state.getSizeCells() > 0) {
            inSight.set(state.getId(), MemoryBudget.bytesOf(state));
        }
        if (actor != null) {
            actor.update(state, nowNanos);
        } else {
            WorldLimits.checkRange("an actor's id", state.getId(), 0, Protocol.MAX_ACTORS_IN_SIGHT - 1);
            actors.add(new RemoteActor(state, stepNanos, nowNanos));
        }
    }

    private RemoteActor held(int id) {
        RemoteActor actor = actors.get(id);
        if (actor == null) {
            throw new TerraceException("actor " + id + " is not in sight");
        }
        return actor;
    }
}
