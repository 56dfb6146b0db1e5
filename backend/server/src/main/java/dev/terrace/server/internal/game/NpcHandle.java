package dev.terrace.server.internal.game;

import static java.util.Objects.requireNonNull;

import dev.terrace.server.game.Actor;
import dev.terrace.server.game.Following;
import dev.terrace.server.game.Npc;
import dev.terrace.server.game.NpcKind;
import dev.terrace.server.game.Player;
import dev.terrace.server.internal.actor.ServerActor;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.sim.internal.SimInput;
import dev.terrace.store.internal.SavedNpc;
import dev.terrace.world.TerraceException;
import dev.terrace.world.actor.Profile;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.internal.actor.Locomotion;
import dev.terrace.world.space.CellPos;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** An NPC as the game sees it. It starts asleep, and is in its map's simulation only while it is awake. */
final class NpcHandle extends ActorHandle implements Npc {
    /** The source of flight of a kind that flies. */
    private static final String SPECIES = "species";

    private final NpcKind kind;
    private final HandleContext context;
    private SimInput.@Nullable Order order;

    /** How many ticks its map had run when it was sent the order, which tells whether it has taken that in. */
    private long orderSentAtTicks;

    /** Whether the order is a spawner's, for which the NPC does not stay awake. */
    private boolean wandering;

    private @Nullable ActorHandle followed;
    private int followerCount;
    private boolean keptAwake;
    private boolean replicated;

    /** An NPC wakes only if it is added to the registry, which one on another server's map is not. */
    NpcHandle(UUID id, NpcKind kind, String map, CellPos at, HandleContext context) {
        super(new ServerActor(id, context.maps().newActorId(), firstState(kind, map, at), () -> {}), context);
        this.kind = kind;
        this.context = context;
    }

    /** An NPC that comes back from the store. */
    NpcHandle(SavedNpc saved, HandleContext context) {
        super(new ServerActor(saved.id(), context.maps().newActorId(), saved.state(), () -> {}), context);
        kind = NpcKind.of(name(), appearance())
                .withSizeCells(saved.sizeCells())
                .withTerrains(saved.state().locomotion().terrains());
        this.context = context;
    }

    /** All that is saved of it, with every change that has been made so far. */
    SavedNpc toSaved() {
        return new SavedNpc(id(), actor().stateAfterChanges(), kind.sizeCells());
    }

    /** It is admitted to its level, since a game that spawns it on a private one wants it there. */
    private static ActorState firstState(NpcKind kind, String map, CellPos at) {
        Map<String, Long> flight = kind.flies() ? Map.of(SPECIES, ActorState.FOREVER) : Map.of();
        Set<ActorState.Admission> admissions = Set.of(new ActorState.Admission(map, at.z()));
        return new ActorState(kind.name(), map, at, kind.flies(), flight, admissions, Set.of(), null)
                .withLocomotion(Locomotion.DEFAULT.withTerrains(kind.terrains()))
                .withProfile(Profile.DEFAULT.withAppearance(kind.appearance()));
    }

    /** Notes that it was spawned by code that every copy of the game runs, and so that a new copy spawns it again. */
    void markReplicated() {
        replicated = true;
    }

    boolean isReplicated() {
        return replicated;
    }

    NpcKind kind() {
        return kind;
    }

    void wake() {
        if (actor().phase() == ServerActor.Phase.OFF_MAP) {
            RunningMap map = context.maps().get(mapName());
            actor().enter(map, state -> new SimInput.SpawnNpc(actor().bodyId(), state, kind.sizeCells()));
            sendOrder();
        }
    }

    /** Wakes it for an input that needs its body, unless it is gone or on another server. */
    void wakeIfHere() {
        if (runsHere()) {
            wake();
        }
    }

    void sleep() {
        actor().leave();
    }

    /** Whether it is to be in its map's simulation however far away the players are. */
    boolean mustStayAwake() {
        return keptAwake || followerCount > 0 || hasGameOrder() || isReturning();
    }

    /** Whether it has an order other than a spawner's. */
    boolean hasGameOrder() {
        return order != null && !wandering;
    }

    private boolean isReturning() {
        return !isAsleep() && requireNonNull(actor().map()).simulation().isReturning(actor().bodyId());
    }

    /** Takes note that the simulation has ended a walk, which need not be the one that the game asked for last. */
    void walkEnded() {
        RunningMap map = requireNonNull(actor().map());
        if (map.simulatedTicks() != orderSentAtTicks && !map.simulation().hasOrder(actor().bodyId())) {
            dropOrder();
        }
    }

    /** Gives it an order in place of its last one, and wakes it to carry that out. */
    void give(SimInput.Order next) {
        give(next, null);
    }

    /** Has it walk to a cell for as long as it is awake anyway. */
    void wanderTo(int x, int y) {
        walkTo(x, y);
        wandering = true;
    }

    private void give(SimInput.Order next, @Nullable ActorHandle target) {
        if (!runsHere()) {
            return;
        }
        dropOrder();
        order = next;
        followed = target;
        if (target instanceof NpcHandle npc) {
            npc.followerCount++;
        }
        if (isAsleep()) {
            wake();
        } else {
            sendOrder();
        }
    }

    private void sendOrder() {
        if (followed instanceof NpcHandle npc) {
            npc.wakeIfHere();
        }
        if (followed != null && followed.actor().phase() == ServerActor.Phase.LEAVING) {
            // The simulation would not find a target that is between two maps, or is falling asleep, until the next
            // tick.
            actor().submit(new SimInput.Stop(actor().bodyId()));
            context.timers().add(1, false, this::sendOrder);
        } else if (order != null) {
            orderSentAtTicks = requireNonNull(actor().map()).simulatedTicks();
            actor().submit(order);
        }
    }

    private void dropOrder() {
        if (followed instanceof NpcHandle npc) {
            npc.followerCount--;
        }
        order = null;
        followed = null;
        wandering = false;
    }

    /** Whether it has not been removed, and is not the handle of an NPC on another server. */
    private boolean runsHere() {
        return !isGone() && context.registry().get(actor().bodyId()) != null;
    }

    @Override
    int sizeCells() {
        return kind.sizeCells();
    }

    @Override
    public void teleport(CellPos to) {
        dropOrder();
        super.teleport(to);
    }

    @Override
    public void push(double dxCells, double dyCells) {
        wakeIfHere();
        super.push(dxCells, dyCells);
    }

    @Override
    public void walkTo(int x, int y) {
        give(new SimInput.WalkTo(actor().bodyId(), x, y));
    }

    @Override
    public void follow(Actor target, Following how) {
        ActorHandle other = (ActorHandle) target;
        if (equals(other)) {
            throw new TerraceException("an NPC cannot follow itself");
        }
        give(
                new SimInput.Follow(
                        actor().bodyId(),
                        other.actor().bodyId(),
                        MovementUnits.subunitsOf(how.distanceCells()),
                        how.acrossLevels()),
                other instanceof Player || other.mapName().equals(mapName()) ? other : null);
    }

    @Override
    public void stop() {
        dropOrder();
        actor().submit(new SimInput.Stop(actor().bodyId()));
    }

    @Override
    public boolean isWalking() {
        return order != null || isReturning();
    }

    @Override
    public void keepAwake(boolean on) {
        keptAwake = on;
        if (on) {
            wakeIfHere();
        }
    }

    @Override
    public boolean isAsleep() {
        return actor().phase() != ServerActor.Phase.ON_MAP;
    }

    @Override
    public boolean isSaved() {
        return context.registry().saved().contains(this);
    }

    @Override
    public void remove() {
        dropOrder();
        actor().markGone();
        actor().leave();
        context.registry().forgetIfFinished(this);
    }
}
