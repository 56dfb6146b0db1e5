package dev.terrace.client.internal.actor;

import dev.terrace.client.internal.net.MemoryBudget;
import dev.terrace.client.internal.net.MemoryCharges;
import dev.terrace.protocol.internal.PackedSteps;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.ReappearingActors;
import dev.terrace.protocol.internal.RecentlyHiddenActors;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The actors in sight, the player among them. Frame thread only. */
public final class RemoteActors {
    private final Int2ObjectOpenHashMap<RemoteActor> byId = new Int2ObjectOpenHashMap<>();
    private final List<RemoteActor> all = new ArrayList<>();
    private final RecentlyHiddenActors<Wire.Actor> departures = new RecentlyHiddenActors<>();
    private final MemoryCharges<Integer> inSight;
    private final MemoryCharges<Integer> departed;
    private int nextDeparture;

    public RemoteActors(MemoryBudget budget) {
        inSight = new MemoryCharges<>(budget, "actors");
        departed = new MemoryCharges<>(budget, "actors");
    }

    /** In the order in which they came into sight. Read it by index to allocate nothing, and do not change it. */
    public List<RemoteActor> all() {
        return all;
    }

    public @Nullable RemoteActor get(int id) {
        return byId.get(id);
    }

    /** The player, or null until the server has placed it. */
    public @Nullable RemoteActor self() {
        return byId.get(Protocol.OWN_ACTOR_ID);
    }

    public @Nullable RemoteActor named(String name) {
        return all.stream()
                .filter(actor -> actor.name().equals(name))
                .findFirst()
                .orElse(null);
    }

    public void clear() {
        byId.clear();
        all.clear();
        departures.clear();
        inSight.clear();
        departed.clear();
    }

    public void apply(Wire.ServerMessage message, long stepNanos, long nowNanos) {
        for (int i = 0; i < message.getActorsLeftCount(); i++) {
            RemoteActor left = held(message.getActorsLeft(i));
            byId.remove(left.id());
            all.remove(left);
            departures.add(left.whole());
            inSight.remove(left.id());
            departed.set(nextDeparture, MemoryBudget.bytesOf(left.whole()));
            nextDeparture = (nextDeparture + 1) % Protocol.REMEMBERED_DEPARTURES;
        }
        if (!message.getActorSteps().isEmpty()) {
            PackedSteps.read(message.getActorSteps(), (id, direction) -> held(id).step(direction, nowNanos));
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

    private void put(Wire.Actor state, long stepNanos, long nowNanos) {
        RemoteActor actor = byId.get(state.getId());
        if (state.getSizeCells() > 0) {

            inSight.set(state.getId(), MemoryBudget.bytesOf(state));
        }
        if (actor != null) {
            actor.update(state, nowNanos);
        } else {
            WorldLimits.checkRange("an actor's id", state.getId(), 0, Protocol.MAX_ACTORS_IN_SIGHT - 1);
            actor = new RemoteActor(state, stepNanos, nowNanos);
            byId.put(actor.id(), actor);
            all.add(actor);
        }
    }

    private RemoteActor held(int id) {
        RemoteActor actor = byId.get(id);
        if (actor == null) {
            throw new TerraceException("actor " + id + " is not in sight");
        }
        return actor;
    }
}
