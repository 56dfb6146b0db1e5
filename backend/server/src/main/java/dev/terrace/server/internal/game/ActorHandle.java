package dev.terrace.server.internal.game;

import dev.terrace.protocol.internal.codec.GameCodec;
import dev.terrace.server.game.Actor;
import dev.terrace.server.game.GameMap;
import dev.terrace.sim.internal.SimInput;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.actor.Profile;
import dev.terrace.world.actor.SavedPlayer;
import dev.terrace.world.actor.Status;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.space.CellPos;
import org.jspecify.annotations.Nullable;

/** What players and NPCs have in common, as the game sees them. */
abstract sealed class ActorHandle implements Actor permits PlayerHandle, NpcHandle, RemoteNpc {
    private final int id;
    private final HandleContext context;
    private boolean gone;
    private @Nullable CellPos reportedPosition;
    private String reportedMap = "";

    ActorHandle(int id, HandleContext context) {
        this.id = id;
        this.context = context;
    }

    abstract String mapName();

    /** It in the simulation, or null while it is not there. */
    abstract @Nullable SimActor body();

    abstract Profile profile();

    abstract void setProfile(Profile profile);

    abstract void submit(SimInput input);

    /** What it was like when it was last in the simulation. */
    abstract SavedPlayer lastState();

    final int id() {
        return id;
    }

    final void markGone() {
        gone = true;
    }

    /** Where it was at the last call, if it has since moved within its map. */
    final @Nullable CellPos takeMove() {
        var body = body();
        if (body == null || !body.isPlaced()) {
            return null;
        }
        CellPos from = reportedMap.equals(mapName()) ? reportedPosition : null;
        reportedPosition = body.position();
        reportedMap = mapName();
        return reportedPosition.equals(from) ? null : from;
    }

    @Override
    public final GameMap map() {
        return context.mapHandles().apply(mapName());
    }

    @Override
    public final CellPos position() {
        var body = body();
        return body == null ? lastState().position() : body.position();
    }

    @Override
    public final boolean isFlying() {
        var body = body();
        return body == null ? lastState().flying() : body.flying();
    }

    @Override
    public final boolean canFly() {
        var body = body();
        return body == null ? !lastState().flightSources().isEmpty() : body.canFly();
    }

    @Override
    public final boolean has(Status status) {
        var body = body();
        return body == null ? lastState().statuses().contains(status) : body.has(status);
    }

    @Override
    public final boolean isGone() {
        return gone;
    }

    @Override
    public final void teleport(CellPos to) {
        change(new SimInput.Teleport(id, to));
    }

    @Override
    public final void grantFlight(String source) {
        change(new SimInput.Grant(id, WorldLimits.checkName("a source of flight", source), SavedPlayer.FOREVER));
    }

    @Override
    public final void grantFlight(String source, int ticks) {
        long untilTick = context.timers().clockTicks()
                + 1
                + WorldLimits.checkRange("the ticks of flight", ticks, 1, Integer.MAX_VALUE);
        change(new SimInput.Grant(id, WorldLimits.checkName("a source of flight", source), untilTick));
    }

    @Override
    public final void revokeFlight(String source) {
        change(new SimInput.Revoke(id, source));
    }

    @Override
    public final void setAdmitted(int z, boolean admitted) {
        change(new SimInput.Admit(id, z, admitted));
    }

    @Override
    public final void setStatus(Status status, boolean on) {
        change(new SimInput.SetStatus(id, status, on));
    }

    @Override
    public final String appearance() {
        return profile().appearance();
    }

    @Override
    public final void setAppearance(String appearance) {
        change(profile().withAppearance(appearance));
    }

    @Override
    public final String team() {
        return profile().team();
    }

    @Override
    public final void setTeam(String team) {
        change(profile().withTeam(team));
    }

    @Override
    public final <T> T get(DataKey<T> key) {
        return key.read(profile().data());
    }

    @Override
    public final <T> void set(DataKey<T> key, T value) {
        change(profile().withData(GameCodec.checkSize(key.write(profile().data(), value))));
    }

    @Override
    public final void clear(DataKey<?> key) {
        change(profile().withData(key.clear(profile().data())));
    }

    @Override
    public final String toString() {
        return name();
    }

    private void change(SimInput input) {
        if (!gone) {
            submit(input);
        }
    }

    // Games set data on a timer, mostly to what it already is.
    private void change(Profile profile) {
        if (!gone && !profile.equals(profile())) {
            setProfile(profile);
        }
    }
}
