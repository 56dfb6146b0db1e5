package dev.terrace.server.internal.game;

import dev.terrace.server.game.Npc;
import dev.terrace.server.game.NpcKind;
import dev.terrace.sim.internal.SimInput;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.world.actor.Profile;
import dev.terrace.world.actor.SavedPlayer;
import org.jspecify.annotations.Nullable;

/** The handle of an NPC on a map that another server runs. It is asleep for good, and reaches nothing. */
final class RemoteNpc extends ActorHandle implements Npc {
    private final SavedPlayer state;
    private Profile profile;

    RemoteNpc(NpcKind kind, SavedPlayer state, HandleContext context) {
        super(context.maps().newActorId(), context);
        this.state = state;
        profile = Profile.DEFAULT.withAppearance(kind.appearance());
    }

    @Override
    String mapName() {
        return state.map();
    }

    @Override
    @Nullable
    SimActor body() {
        return null;
    }

    @Override
    Profile profile() {
        return profile;
    }

    @Override
    void setProfile(Profile profile) {
        this.profile = profile;
    }

    @Override
    void submit(SimInput input) {}

    @Override
    SavedPlayer lastState() {
        return state;
    }

    @Override
    public String name() {
        return state.name();
    }

    @Override
    public void walkTo(int x, int y) {}

    @Override
    public boolean isWalking() {
        return false;
    }

    @Override
    public boolean isAsleep() {
        return true;
    }

    @Override
    public void remove() {
        markGone();
    }
}
