package dev.terrace.server.internal.map;

import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.sim.internal.model.Actor;
import dev.terrace.world.actor.Status;
import java.util.IdentityHashMap;

/** Actors as they are now, each encoded at most once a tick. Only the id, which is per connection, is left out. */
public final class ActorMessages {
    private final IdentityHashMap<Actor, byte[]> entering = new IdentityHashMap<>();
    private final IdentityHashMap<Actor, byte[]> changed = new IdentityHashMap<>();

    public byte[] entering(Actor actor) {
        return entering.computeIfAbsent(
                actor,
                key -> stateOf(key)
                        .setName(key.name())
                        .setAppearance(key.appearance())
                        .setSizeCells(key.sizeCells())
                        .build()
                        .toByteArray());
    }

    public byte[] changed(Actor actor) {
        return changed.computeIfAbsent(actor, key -> stateOf(key).build().toByteArray());
    }

    void clear() {
        entering.clear();
        changed.clear();
    }

    private static Wire.Actor.Builder stateOf(Actor actor) {
        return Wire.Actor.newBuilder()
                .setX(actor.x())
                .setY(actor.y())
                .setZ(actor.z())
                .setFacing(actor.facing().code())
                .setFlying(actor.flying())
                .setLantern(actor.has(Status.LANTERN));
    }
}
