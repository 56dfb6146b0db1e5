package dev.terrace.sim.internal;

import dev.terrace.sim.internal.action.CommandExecutor;
import dev.terrace.sim.internal.action.InteractionRules;
import dev.terrace.sim.internal.action.MapChangeApplier;
import dev.terrace.sim.internal.action.NpcNavigator;
import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.actor.FlightGrants;
import dev.terrace.sim.internal.cells.ActorChunkLoader;
import dev.terrace.sim.internal.cells.ChunkLeases;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.light.LightCache;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.sim.internal.move.ActorPlacer;
import dev.terrace.sim.internal.move.FootprintChecker;
import dev.terrace.sim.internal.move.FreeMovement;
import dev.terrace.sim.internal.sight.SightRules;
import dev.terrace.world.actor.SavedPlayer;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.map.MapObject;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Runs one tick: it ends expired flight, hands each input to its rule, and then advances waiting commands and NPCs. */
final class TickRunner {
    private static final String SPECIES = "species";

    private final MapState state;
    private final SightRules sight;
    private final ChunkLeases leases;
    private final FlightGrants grants;
    private final ActorPlacer placer;
    private final MapChangeApplier changes;
    private final FreeMovement freeMovement;
    private final CommandExecutor commands;
    private final NpcNavigator walks;

    TickRunner(MapState state, SightRules sight, LightCache lighting, List<MapObject> objects) {
        this.state = state;
        this.sight = sight;
        leases = new ChunkLeases(state.clock(), state.events(), key -> {
            state.cells().remove(key);
            lighting.forget(key);
        });
        ActorChunkLoader chunkLoader = new ActorChunkLoader(
                state.levels(), state.cells(), leases, state.settings().viewRadiusCells());
        FootprintChecker footprints = new FootprintChecker(state, chunkLoader);
        grants = new FlightGrants(state.clock());
        placer = new ActorPlacer(state, footprints, chunkLoader);
        changes = new MapChangeApplier(state, leases, chunkLoader, placer);
        freeMovement = new FreeMovement(state, footprints, placer);
        commands = new CommandExecutor(
                state, footprints, freeMovement, placer, chunkLoader, new InteractionRules(state, sight, changes));
        walks = new NpcNavigator(state, footprints, chunkLoader, commands);
        objects.forEach(changes::putObject);
        // The walls that a map starts with must not be reported as a change.
        state.walls().takeChanges();
    }

    FreeMovement freeMovement() {
        return freeMovement;
    }

    void tick(long worldTick, List<SimInput> inputs) {
        state.clock().set(worldTick);
        grants.expire(changes::disturb);
        for (SimInput input : inputs) {
            if (input instanceof SimInput.Change change) {
                applyChange(change);
            } else {
                changes.settle();
                apply(input);
            }
        }
        changes.settle();
        commands.retryWaiting();
        walks.advance();
        leases.releaseDue();
    }

    private void applyChange(SimInput.Change change) {
        if (change instanceof SimInput.ChunkLoaded loaded) {
            changes.loadChunk(loaded.pos().key(), loaded.traits());
        } else if (change instanceof SimInput.MapChanged changed) {
            changes.replaceMap(changed.map());
        } else if (change instanceof SimInput.ObjectPut put) {
            changes.putObject(put.object());
        } else if (change instanceof SimInput.ObjectRemoved removed) {
            changes.removeObject(removed.objectId());
        }
    }

    private void apply(SimInput input) {
        if (input instanceof SimInput.ForActor addressed) {
            Body body = state.bodies().get(addressed.actorId());
            if (body != null) {
                applyTo(body, addressed);
            }
        } else if (input instanceof SimInput.Join join) {
            join(join);
        } else if (input instanceof SimInput.SpawnNpc npc) {
            spawn(npc);
        }
    }

    private void applyTo(Body body, SimInput.ForActor input) {
        if (input instanceof SimInput.Act act) {
            walks.cancel(body);
            commands.submit(body, act.sequence(), act.command());
        } else if (input instanceof SimInput.WalkTo walk && !body.isPlayer()) {
            walks.start(body, walk.x(), walk.y());
        } else if (input instanceof SimInput.Leave) {
            leave(body);
        } else if (input instanceof SimInput.Teleport teleport) {
            walks.cancel(body);
            placer.teleport(body, teleport.to());
        } else if (input instanceof SimInput.Grant grant) {
            grants.grant(body, grant.source(), grant.untilTick());
            placer.check(body);
        } else if (input instanceof SimInput.Revoke revoke) {
            grants.revoke(body, revoke.source());
            placer.check(body);
        } else if (input instanceof SimInput.Admit admit) {
            body.setAdmitted(admit.z(), admit.admitted());
            placer.check(body);
        } else if (input instanceof SimInput.SetStatus status) {
            state.bodies().setStatus(body, status.status(), status.on());
        }
    }

    private void join(SimInput.Join join) {
        SavedPlayer player = join.player();
        String map = state.levels().map().name();
        add(
                new Body.Identity(join.actorId(), player.name(), join.appearance(), true, 1, CellFlags.LAND),
                player.map().equals(map) ? player : player.movedTo(map, player.position()));
    }

    private void spawn(SimInput.SpawnNpc npc) {
        Map<String, Long> flight = npc.flying() ? Map.of(SPECIES, SavedPlayer.FOREVER) : Map.of();
        String map = state.levels().map().name();
        add(
                new Body.Identity(
                        npc.actorId(),
                        npc.name(),
                        npc.appearance(),
                        false,
                        npc.sizeCells(),
                        CellFlags.of(npc.terrains())),
                new SavedPlayer(npc.name(), map, npc.at(), npc.flying(), flight, Set.of(), Set.of(), null));
    }

    private void add(Body.Identity identity, SavedPlayer start) {
        if (state.bodies().get(identity.id()) == null) {
            Body body = new Body(identity, start, state.clock());
            // The saved tick may come from a clock that is ahead of this one, such as another node's.
            body.limitWait(state.settings().stepTicks());
            state.bodies().add(body);
            grants.track(body);
            placer.send(body, start.position());
        }
    }

    private void leave(Body body) {
        commands.cancel(body);
        walks.cancel(body);
        grants.forget(body);
        sight.forget(body);
        placer.remove(body);
        state.emit(new SimEvent.Left(body.id(), body.isPlayer() ? body.save() : null));
    }
}
