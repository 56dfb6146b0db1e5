package dev.terrace.client.internal;

import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.actor.RemoteActors;
import dev.terrace.client.internal.net.MemoryBudget;
import dev.terrace.protocol.internal.codec.PlayerCodec;
import dev.terrace.protocol.internal.codec.PropertyCodec;
import dev.terrace.protocol.internal.message.OwnState;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.map.Property;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a client knows of its own player, beyond the actor that others see too. Frame thread only. */
public final class LocalPlayer {
    private final RemoteActors actors;
    private final MemoryBudget budget;
    private OwnState state = OwnState.NONE;

    /** The message that {@link #state} came in. Its custom data is decoded only when it is asked for. */
    private Wire.OwnState stateMessage = Wire.OwnState.getDefaultInstance();

    LocalPlayer(RemoteActors actors, MemoryBudget budget) {
        this.actors = actors;
        this.budget = budget;
    }

    /** What the server last said of the player. Of the levels that are held, draw only the ones that it names. It is a new instance whenever it or the private custom data has changed. */
    public OwnState state() {
        return state;
    }

    /** The selected actor, or null. */
    public @Nullable RemoteActor target() {
        return state.targetId() == null ? null : actors.get(state.targetId());
    }

    public boolean mayAscend() {
        return !state.paralyzed() && (isFlying() || (state.canFly() && !state.flightForbidden()));
    }

    public boolean mayDescend() {
        return !state.paralyzed() && isFlying();
    }

    /** The player's custom data, as far as it may know it. */
    public <T> T get(DataKey<T> key) {
        return key.read(data());
    }

    /** The same by name, as it was sent. */
    public Map<String, Property> data() {
        RemoteActor self = actors.self();
        Map<String, Property> data = PropertyCodec.decode(stateMessage.getDataList());
        data.putAll(self == null ? Map.of() : self.profile().data());
        return data;
    }

    void read(Wire.OwnState message) {
        budget.account("actors").spend(MemoryBudget.bytesOf(message) - MemoryBudget.bytesOf(stateMessage));
        stateMessage = message;
        state = PlayerCodec.decode(message);
    }

    private boolean isFlying() {
        RemoteActor self = actors.self();
        return self != null && self.flying();
    }
}
