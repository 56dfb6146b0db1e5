package dev.terrace.sim.internal;

import dev.terrace.sim.internal.action.AimRules;
import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.IndexedObject;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.light.LightCache;
import dev.terrace.sim.internal.model.GameRules;
import dev.terrace.sim.internal.model.Impact;
import dev.terrace.sim.internal.model.ProjectileMove;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.sim.internal.model.SimSettings;
import dev.terrace.sim.internal.shot.RayCaster;
import dev.terrace.sim.internal.sight.ActorSight;
import dev.terrace.sim.internal.sight.PointsInSight;
import dev.terrace.sim.internal.sight.SeenCells;
import dev.terrace.sim.internal.sight.SightObstruction;
import dev.terrace.sim.internal.sight.SightRules;
import dev.terrace.world.actor.Refusal;
import dev.terrace.world.game.Ray;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Runs the rules of one map. Its state and events depend on its inputs alone: it has no clock, thread or file, and it
 * asks for chunks by emitting events.
 *
 * <p>Use it from one thread at a time. Between ticks, though, several threads may ask what players see, as long as each
 * player is asked about by only one. An actor that is passed to
 * a query must belong to this simulation. An actor that has left sees nothing and is not seen.
 */
public final class MapSimulation {
    private final List<SimEvent> events = new ArrayList<>();
    private final MapState state;
    private final SightRules sight;
    private final TickRunner ticker;

    public MapSimulation(MapDefinition map, List<MapObject> objects, SimSettings settings) {
        this(map, objects, settings, GameRules.NONE);
    }

    public MapSimulation(MapDefinition map, List<MapObject> objects, SimSettings settings, GameRules game) {
        state = MapState.of(map, settings, game, events::add);
        LightCache lighting = new LightCache(state);
        sight = new SightRules(state, lighting);
        ticker = new TickRunner(state, sight, lighting, objects);
    }

    /** Applies the inputs in order, and returns what happened. Each call must have a later tick than the one before. */
    public List<SimEvent> tick(long worldTick, List<SimInput> inputs) {
        state.cells().setUsedByOneThread(true);
        ticker.tick(worldTick, inputs);
        state.cells().setUsedByOneThread(false);
        List<SimEvent> happened = List.copyOf(events);
        events.clear();
        return happened;
    }

    public @Nullable SimActor actor(int id) {
        return state.bodies().get(id);
    }

    /** All actors, placed or not, in the order of joining. */
    public Collection<SimActor> actors() {
        return Collections.unmodifiableCollection(state.bodies().all());
    }

    /** Whether the actor with this id is carrying out a {@link SimInput.Order}. */
    public boolean hasOrder(int id) {
        Body body = state.bodies().get(id);
        return body != null && ticker.walks().hasOrder(body);
    }

    /** Whether an observer sees another actor. An actor always sees itself. */
    public boolean canSee(SimActor observer, SimActor other) {
        return sight.obstruction((Body) observer, (Body) other) == null;
    }

    /** The same rule, made ready for asking about many actors. */
    public ActorSight actorSight(SimActor observer) {
        return sight.actorSight((Body) observer);
    }

    /** The first rule of sight that keeps an observer from seeing an actor, as a sentence, or null if it does see it. */
    public @Nullable String whyHidden(SimActor observer, SimActor other) {
        SightObstruction obstruction = sight.obstruction((Body) observer, (Body) other);
        return obstruction == null ? null : obstruction.sentence();
    }

    /**
     * Whether an observer sees any cell of an object. Hidden objects, spawns, triggers and walls are never seen. The
     * object may be an old copy of one that has moved or gone, and the answer is then whether it would be seen if it
     * were still there.
     */
    public boolean canSee(SimActor observer, MapObject object) {
        IndexedObject current = state.objects().get(object.id());
        return sight.canSee(
                (Body) observer,
                current != null && current.object().equals(object) ? current : IndexedObject.of(object));
    }

    /** See {@link SightRules#seesPlace}. */
    public boolean seesPlace(SimActor observer, Point point, int z) {
        return sight.seesPlace((Body) observer, point, z);
    }

    /** The points of its own level that an observer sees now. */
    public PointsInSight pointsInSight(SimActor observer) {
        return sight.pointsInSight((Body) observer);
    }

    /** See {@link SightRules#seesPoint}. */
    public boolean seesPoint(SimActor observer, Point point, int z) {
        return sight.seesPoint((Body) observer, point, z);
    }

    /** See {@link AimRules#refusalOf}. */
    public @Nullable Refusal refusalOfAim(SimActor actor, Point at, int z, double reachCells) {
        return new AimRules(state, sight).refusalOf((Body) actor, at, z, reachCells);
    }

    /** See {@link AimRules#withinSight}. */
    public Point aimWithinSight(SimActor actor, Point at, int z) {
        return new AimRules(state, sight).withinSight((Body) actor, at, z);
    }

    /** See {@link RayCaster#cast}. */
    public @Nullable Impact raycast(Ray ray, @Nullable SimActor owner, boolean strikesActors) {
        return new RayCaster(state).cast(ray, (Body) owner, strikesActors);
    }

    /** See {@link FootprintChecker#cellChecks}. */
    long cellChecks() {
        return ticker.footprints().cellChecks();
    }

    /** What each projectile did in the last tick, in the order of their launches. */
    public List<ProjectileMove> projectileMoves() {
        return ticker.projectiles().moves();
    }

    /** See {@link SightRules#isConcealed}. */
    public boolean isConcealed(SimActor observer, SimActor other) {
        return sight.isConcealed((Body) observer, (Body) other);
    }

    /** The cells that an observer sees. The same instance is returned until the observer or the terrain changes. */
    public SeenCells seenCells(SimActor observer) {
        return sight.seenCells((Body) observer);
    }

    /**
     * Whether a game's rule may hide an actor. If so, answers cannot be cached, because {@link #sightVersion} does not
     * track what that rule depends on.
     */
    public boolean gameLimitsSight() {
        return state.game().limitsSight();
    }

    /** A counter that changes whenever the observer could see an unchanged object or actor differently. */
    public long sightVersion(SimActor observer) {
        return sight.version((Body) observer);
    }

    public @Nullable MapObject object(int id) {
        IndexedObject indexed = state.objects().get(id);
        return indexed == null ? null : indexed.object();
    }

    /** The objects whose cells touch a chunk, in ascending order of id. */
    public List<MapObject> objectsIn(long chunkKey) {
        List<IndexedObject> indexed = state.objects().in(chunkKey);
        return indexed.isEmpty()
                ? List.of()
                : indexed.stream().map(IndexedObject::object).toList();
    }

    /**
     * The walls of a level. The caller may read them and {@link WallIndex#check check} an edit against them, but must
     * not change them. The level gets a new index when the size of its wall cells changes.
     * {@link SimEvent.WallsChanged} reports every change.
     */
    public WallIndex walls(int z) {
        return state.walls().on(z);
    }

    /** A counter that grows whenever an object changes, which includes a door opening or closing. */
    public long objectsVersion() {
        return state.objects().version();
    }

    /** The {@link #objectsVersion} of the last change that may have touched a chunk. */
    public long objectsVersionOf(long chunkKey) {
        return state.objects().versionOf(chunkKey);
    }

    /**
     * Whether an actor may be told about a level. The level must be within the depth of sight, be linked to the actor's
     * own, and have no private level in between that has not admitted the actor.
     */
    public boolean mayKnowLevel(SimActor actor, int z) {
        return state.levels().mayKnow((Body) actor, z);
    }

    /**
     * The farthest level whose terrain an actor may be told of, upwards for a sign of 1 and downwards for -1. The rule
     * is that of {@link #mayKnowLevel}, with a greater depth.
     */
    public int lastLevelWithKnownTerrain(SimActor actor, int sign) {
        return state.levels().lastWithKnownTerrain((Body) actor, sign);
    }

    /** Whether policy and the ceiling allow the actor to fly on a level. */
    public boolean mayFlyOn(SimActor actor, int z) {
        return state.levels().allowsFlight((Body) actor, z);
    }

    /**
     * Works out a steer without carrying it out, and asks {@code mayEnter} about each cell that the actor would enter,
     * perhaps more than once. This lets a game judge those cells between ticks, for a {@link Command.SteerWithin}.
     */
    public void previewSteer(SimActor actor, Command.Steer steer, Predicate<CellPos> mayEnter) {
        ticker.freeMovement().preview((Body) actor, steer, mayEnter);
    }

    /** The state of an actor that is kept between logins. An actor that is not placed is saved at its destination. */
    public ActorState save(SimActor actor) {
        return ((Body) actor).save();
    }

    /** Whether the actor with this id has no order, but goes back to its place after it has made way for another. */
    public boolean isReturning(int id) {
        Body body = state.bodies().get(id);
        return body != null && ticker.walks().isReturning(body);
    }
}
