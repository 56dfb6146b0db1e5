package dev.terrace.server.internal.game;

import static java.util.Objects.requireNonNull;

import dev.terrace.server.game.Npc;
import dev.terrace.server.game.NpcKind;
import dev.terrace.server.internal.actor.ServerActor;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.sim.internal.SimInput;
import dev.terrace.store.internal.SavedNpc;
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
    private SimInput.@Nullable WalkTo walk;

    /** An NPC wakes only if it is added to the registry, which one on another server's map is not. */
    NpcHandle(UUID id, NpcKind kind, String map, CellPos at, HandleContext context) {
        super(new ServerActor(id, context.maps().newActorId(), firstState(kind, map, at), () -> {}), context);
        this.kind = kind;
        this.context = context;
    }

    /** An NPC that comes back from the store. */
    NpcHandle(SavedNpc saved, HandleContext context) {
        super(new ServerActor(saved.id(), context.maps().newActorId(), saved.state(), () -> {}), context);
        kind = NpcKind.of(name(), appearance()).withSizeCells(saved.sizeCells()).withTerrains(saved.terrains());
        this.context = context;
    }

    /** All that is saved of it, with every change that has been made so far. */
    SavedNpc toSaved() {
        return new SavedNpc(id(), actor().stateAfterChanges(), kind.sizeCells(), kind.terrains());
    }

    /** It is admitted to its level, since a game that spawns it on a private one wants it there. */
    private static ActorState firstState(NpcKind kind, String map, CellPos at) {
        Map<String, Long> flight = kind.flies() ? Map.of(SPECIES, ActorState.FOREVER) : Map.of();
        Set<ActorState.Admission> admissions = Set.of(new ActorState.Admission(map, at.z()));
        return new ActorState(kind.name(), map, at, kind.flies(), flight, admissions, Set.of(), null)
                .withLocomotion(Locomotion.DEFAULT.withTerrains(kind.terrains()))
                .withProfile(Profile.DEFAULT.withAppearance(kind.appearance()));
    }

    NpcKind kind() {
        return kind;
    }

    void wake() {
        if (actor().phase() == ServerActor.Phase.OFF_MAP) {
            RunningMap map = context.maps().get(mapName());
            actor().enter(map, state -> new SimInput.SpawnNpc(actor().bodyId(), state, kind.sizeCells()));
            if (walk != null) {
                map.submit(walk);
            }
        }
    }

    void sleep() {
        actor().leave();
    }

    /** Takes note that the simulation has ended a walk, which need not be the one that the game asked for last. */
    void walkEnded() {
        RunningMap map = requireNonNull(actor().map());
        if (walk != null && !map.isQueued(walk) && !map.simulation().isWalking(actor().bodyId())) {
            walk = null;
        }
    }

    @Override
    int sizeCells() {
        return kind.sizeCells();
    }

    @Override
    public void teleport(CellPos to) {
        walk = null;
        super.teleport(to);
    }

    @Override
    public void walkTo(int x, int y) {
        if (isGone()) {
            return;
        }
        walk = new SimInput.WalkTo(actor().bodyId(), x, y);
        if (!isAsleep()) {
            requireNonNull(actor().map()).submit(walk);
        }
    }

    @Override
    public boolean isWalking() {
        return walk != null;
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
        walk = null;
        actor().markGone();
        actor().leave();
        context.registry().forgetIfFinished(this);
    }
}
