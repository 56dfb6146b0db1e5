package dev.terrace.server.internal.game;

import dev.terrace.protocol.internal.codec.GameCodec;
import dev.terrace.server.game.Actor;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.Player;
import dev.terrace.server.game.Velocity;
import dev.terrace.server.internal.actor.ServerActor;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.sim.internal.SimInput;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.actor.Profile;
import dev.terrace.world.actor.Status;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.internal.actor.ActorChange;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.internal.actor.Locomotion;
import dev.terrace.world.map.Movement;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Terrain;
import dev.terrace.world.ui.ActorBars;
import dev.terrace.world.ui.FloatingText;
import dev.terrace.world.ui.Widget;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The game's view of a {@link ServerActor}: what players and NPCs have in common. */
abstract sealed class ActorHandle implements Actor permits PlayerHandle, NpcHandle, AbsentPlayer {
    private ServerActor actor;
    private final HandleContext context;
    private @Nullable CellPos reportedPosition;
    private String reportedMap = "";
    private @Nullable Integer reportedLevel;

    ActorHandle(ServerActor actor, HandleContext context) {
        this.actor = actor;
        this.context = context;
    }

    final ServerActor actor() {
        return actor;
    }

    final void setActor(ServerActor actor) {
        this.actor = actor;
    }

    /** The actor, for a change that is saved with it. One to a player who has left would be lost, so it is refused. */
    final ServerActor actorToChange() {
        noteUse();
        if (isGone() && this instanceof Player) {
            throw hasLeft();
        }
        return actor;
    }

    /** Only one copy of a game has each player, so code that goes by one does what no other copy will. */
    private void noteUse() {
        if (this instanceof Player) {
            context.origin().markLocal();
        }
    }

    /** Its {@link #position}, for the engine's own use. */
    final CellPos cell() {
        SimActor body = body();
        return body == null ? actor.state().position() : body.position();
    }

    final TerraceException hasLeft() {
        return new TerraceException(
                name() + " has left, so the change would be lost; use deliver to reach a player who is away");
    }

    /** This actor's body in the simulation, or null while it sleeps or changes maps. */
    final @Nullable SimActor body() {
        return actor.body();
    }

    /** The side of its square footprint. */
    int sizeCells() {
        return 1;
    }

    String mapName() {
        return actor.mapName();
    }

    /** Where it was at the last call, if it has since moved within its map. */
    final @Nullable CellPos takeMove() {
        SimActor body = body();
        if (body == null || !body.isPlaced()) {
            return null;
        }
        CellPos from = reportedMap.equals(mapName()) ? reportedPosition : null;
        reportedPosition = body.position();
        reportedMap = mapName();
        return reportedPosition.equals(from) ? null : from;
    }

    /** Notes the level that the game has been told that it is on, or null for none, and returns the one noted before. */
    final @Nullable Integer swapReportedLevel(@Nullable Integer z) {
        Integer before = reportedLevel;
        reportedLevel = z;
        return before;
    }

    @Override
    public final UUID id() {
        return actor.id();
    }

    @Override
    public final String name() {
        noteUse();
        return actor.name();
    }

    @Override
    public final GameMap map() {
        return context.mapHandles().apply(mapName());
    }

    @Override
    public final CellPos position() {
        noteUse();
        return cell();
    }

    @Override
    public final Point centre() {
        noteUse();
        SimActor body = body();
        return middleOf(
                body == null ? actor.state().exactPosition() : body.motion().centre());
    }

    private Point middleOf(Point topLeftCentre) {
        long half = (sizeCells() - 1L) * Point.SUBUNITS_PER_CELL / 2;
        return topLeftCentre.plus(new Point(half, half));
    }

    @Override
    public final Direction facing() {
        SimActor body = body();
        return body == null ? actor.state().locomotion().facing() : body.facing();
    }

    @Override
    public final Velocity velocity() {
        SimActor body = body();
        return body == null ? Velocity.ZERO : MovementUnits.velocityOf(body.velocity());
    }

    @Override
    public final boolean sees(Actor other) {
        SimActor body = body();
        SimActor seen = ((ActorHandle) other).body();
        RunningMap map = actor.map();
        return body != null
                && seen != null
                && map != null
                && map.equals(((ActorHandle) other).actor.map())
                && map.simulation().canSee(body, seen);
    }

    @Override
    public final double speed() {
        return MovementUnits.cellsPerSecond(
                actor.stateAfterChanges().locomotion().speed(),
                context.maps().simSettings().stepTicks(),
                sizeCells() == 1 ? map().definition().movement() : Movement.GRID);
    }

    @Override
    public final void setSpeed(double cellsPerSecond) {
        actorToChange().change(new ActorChange.SetSpeed(MovementUnits.speedOf(cellsPerSecond)));
    }

    @Override
    public final void resetSpeed() {
        actorToChange().change(new ActorChange.SetSpeed(Locomotion.WORLD_SPEED));
    }

    @Override
    public final void setTerrains(Set<Terrain> terrains) {
        actorToChange().change(new ActorChange.SetTerrains(terrains));
    }

    @Override
    public void push(double dxCells, double dyCells) {
        actor.submit(new SimInput.Push(actor.bodyId(), MovementUnits.pushOf(dxCells, dyCells)));
    }

    @Override
    public final void face(Point towards) {
        Point from = middleOf(actor.stateAfterChanges().exactPosition());
        Direction direction = Direction.nearest(towards.x() - from.x(), towards.y() - from.y());
        if (direction != null) {
            actor.change(new ActorChange.Face(direction));
            ActorCues.turn(this, context.maps(), towards.x() - from.x(), towards.y() - from.y());
        }
    }

    @Override
    public final boolean isFlying() {
        SimActor body = body();
        return body == null ? actor.state().flying() && canFly() : body.flying();
    }

    @Override
    public final boolean canFly() {
        SimActor body = body();
        return body == null ? actor.state().canFlyIn(context.timers().clockTicks()) : body.canFly();
    }

    @Override
    public final boolean has(Status status) {
        SimActor body = body();
        return body == null
                ? actor.state()
                        .withoutStatusesEndedBy(context.timers().clockTicks())
                        .statuses()
                        .contains(status)
                : body.has(status);
    }

    @Override
    public final boolean isGone() {
        return actor.isGone();
    }

    @Override
    public void teleport(CellPos to) {
        actorToChange().change(new ActorChange.Teleport(to));
    }

    @Override
    public final void grantFlight(String source) {
        actorToChange()
                .change(new ActorChange.Grant(WorldLimits.checkName("a source of flight", source), ActorState.FOREVER));
    }

    @Override
    public final void grantFlight(String source, int ticks) {
        long untilTick = endAfter("the ticks of flight", ticks);
        actorToChange().change(new ActorChange.Grant(WorldLimits.checkName("a source of flight", source), untilTick));
    }

    @Override
    public final void revokeFlight(String source) {
        actorToChange().change(new ActorChange.Revoke(source));
    }

    @Override
    public final void setAdmitted(int z, boolean admitted) {
        actorToChange().change(new ActorChange.Admit(z, admitted));
    }

    @Override
    public final void setStatus(Status status, boolean on) {
        actorToChange().change(new ActorChange.SetStatus(status, on));
    }

    @Override
    public final void setStatusFor(Status status, int ticks) {
        actorToChange().change(new ActorChange.SetStatus(status, true, endAfter("the ticks of a status", ticks)));
    }

    /** The tick at which an effect ends that starts in the next tick. */
    private long endAfter(String what, int ticks) {
        return context.timers().clockTicks() + 1 + WorldLimits.checkRange(what, ticks, 1, Integer.MAX_VALUE);
    }

    @Override
    public final String appearance() {
        return actor.profile().appearance();
    }

    @Override
    public final void setAppearance(String appearance) {
        actorToChange().setProfile(actor.profile().withAppearance(appearance));
    }

    @Override
    public final void play(String animation) {
        ActorCues.play(this, context.maps(), animation);
    }

    @Override
    public final String team() {
        return actor.profile().team();
    }

    @Override
    public final void setTeam(String team) {
        actorToChange().setProfile(actor.profile().withTeam(team));
    }

    @Override
    public final <T> T get(DataKey<T> key) {
        noteUse();
        return key.read(actor.profile().data());
    }

    @Override
    public final <T> void set(DataKey<T> key, T value) {
        Profile profile = actor.profile();
        actorToChange().setProfile(profile.withData(GameCodec.checkSize(key.write(profile.data(), value))));
    }

    @Override
    public final void clear(DataKey<?> key) {
        Profile profile = actor.profile();
        actorToChange().setProfile(profile.withData(key.clear(profile.data())));
    }

    @Override
    public final void setBar(String name, double value, double most, int colour) {
        Widget.Bar bar = Widget.Bar.of(value, most, name, colour);
        actor.setProfile(actor.profile()
                .withData(GameCodec.checkSize(ActorBars.with(actor.profile().data(), bar))));
    }

    @Override
    public final void removeBar(String name) {
        actor.setProfile(
                actor.profile().withData(ActorBars.without(actor.profile().data(), name)));
    }

    @Override
    public final void showFloating(String text, int colour) {
        FloatingText floating = new FloatingText(text, colour);
        RunningMap map = actor.map();
        if (map != null && actor.phase() == ServerActor.Phase.ON_MAP && !text.isEmpty()) {
            map.running()
                    .actorMessages()
                    .floats()
                    .add(actor.bodyId(), floating, context.timers().clockTicks());
        }
    }

    @Override
    public final String toString() {
        return name();
    }
}
