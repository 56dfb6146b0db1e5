package dev.terrace.sim.internal;

import dev.terrace.sim.internal.action.ActorChangeApplier;
import dev.terrace.sim.internal.action.CommandExecutor;
import dev.terrace.sim.internal.action.InteractionRules;
import dev.terrace.sim.internal.action.MapChangeApplier;
import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.actor.TimedEffects;
import dev.terrace.sim.internal.cells.ActorChunkLoader;
import dev.terrace.sim.internal.cells.ChunkLeases;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.light.LightCache;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.sim.internal.move.ActorPlacer;
import dev.terrace.sim.internal.move.FootprintChecker;
import dev.terrace.sim.internal.move.FreeMovement;
import dev.terrace.sim.internal.move.PushRules;
import dev.terrace.sim.internal.navigation.NpcNavigator;
import dev.terrace.sim.internal.shot.Projectiles;
import dev.terrace.sim.internal.shot.RayCaster;
import dev.terrace.sim.internal.sight.SightRules;
import dev.terrace.world.internal.actor.ActorChange;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.map.MapObject;
import java.util.List;

/** Runs one tick: it ends expired flight and statuses, hands each input to its rule, and then advances waiting commands and NPCs. */
final class TickRunner {
    private final MapState state;
    private final SightRules sight;
    private final ChunkLeases leases;
    private final FootprintChecker footprints;
    private final TimedEffects effects;
    private final ActorPlacer placer;
    private final MapChangeApplier changes;
    private final FreeMovement freeMovement;
    private final ActorChangeApplier actorChanges;
    private final CommandExecutor commands;
    private final PushRules pushes;
    private final NpcNavigator walks;
    private final Projectiles projectiles;

    TickRunner(MapState state, SightRules sight, LightCache lighting, List<MapObject> objects) {
        this.state = state;
        this.sight = sight;
        leases = new ChunkLeases(state.clock(), state.events(), key -> {
            state.cells().remove(key);
            lighting.forget(key);
        });
        ActorChunkLoader chunkLoader = new ActorChunkLoader(
                state.levels(), state.cells(), leases, state.settings().viewRadiusCells());
        footprints = new FootprintChecker(state, chunkLoader);
        effects = new TimedEffects(state.clock(), state.bodies());
        placer = new ActorPlacer(state, footprints, chunkLoader);
        changes = new MapChangeApplier(state, leases, chunkLoader, placer);
        actorChanges = new ActorChangeApplier(state, effects, placer);
        freeMovement = new FreeMovement(state, footprints, placer);
        commands = new CommandExecutor(
                state, footprints, freeMovement, placer, chunkLoader, new InteractionRules(state, sight, changes));
        pushes = new PushRules(state, footprints, freeMovement, placer);
        projectiles = new Projectiles(state, new RayCaster(state));
        walks = new NpcNavigator(state, footprints, chunkLoader, freeMovement, placer, commands);
        objects.forEach(changes::putObject);
        // The walls that a map starts with must not be reported as a change.
        state.walls().takeChanges();
    }

    FootprintChecker footprints() {
        return footprints;
    }

    FreeMovement freeMovement() {
        return freeMovement;
    }

    NpcNavigator walks() {
        return walks;
    }

    Projectiles projectiles() {
        return projectiles;
    }

    void tick(long worldTick, List<SimInput> inputs) {
        state.clock().set(worldTick);
        effects.expire(changes::disturb);
        for (SimInput input : inputs) {
            if (input instanceof SimInput.Change change) {
                applyChange(change);
            } else if (input instanceof SimInput.ChangeActor change) {
                changeActor(change);
            } else {
                settle();
                apply(input);
            }
        }
        settle();
        commands.retryWaiting();
        walks.advance();
        projectiles.advance();
        placer.endTick();
        leases.releaseDue();
    }

    private void settle() {
        changes.settle();
        actorChanges.settle();
    }

    private void changeActor(SimInput.ChangeActor input) {
        Body body = state.bodies().get(input.actorId());
        if (body != null) {
            if (input.change() instanceof ActorChange.Teleport) {
                walks.cancel(body);
            }
            actorChanges.apply(body, input.change());
        }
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
        } else if (input instanceof SimInput.Launch launch) {
            Body owner = launch.ownerId() == null ? null : state.bodies().get(launch.ownerId());
            projectiles.launch(launch.projectileId(), launch.shot(), owner);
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
        } else if (input instanceof SimInput.Order order && !body.isPlayer()) {
            give(body, order);
        } else if (input instanceof SimInput.Push push) {
            pushes.push(body, push.offset());
        } else if (input instanceof SimInput.SetTeam joined) {
            body.setTeam(joined.team());
        } else if (input instanceof SimInput.Leave) {
            leave(body);
        }
    }

    private void give(Body body, SimInput.Order order) {
        if (order instanceof SimInput.WalkTo walk) {
            walks.walkTo(body, walk.x(), walk.y());
        } else if (order instanceof SimInput.Gather gather) {
            SimInput.Gather.Place place = gather.place();
            if (place == null) {
                walks.gather(body, gather.x(), gather.y());
            } else {
                walks.gather(body, gather.x(), gather.y(), place.dx(), place.dy());
            }
        } else if (order instanceof SimInput.Follow follow) {
            walks.follow(body, follow.targetId(), follow.distanceSubunits(), follow.acrossLevels());
        } else {
            walks.stop(body);
        }
    }

    private void join(SimInput.Join join) {
        ActorState player = join.player();
        String map = state.levels().map().name();
        add(
                new Body.Identity(join.actorId(), player.name(), join.appearance(), true, 1),
                player.map().equals(map) ? player : player.movedTo(map, player.position()));
    }

    private void spawn(SimInput.SpawnNpc npc) {
        ActorState start = npc.state();
        add(
                new Body.Identity(npc.actorId(), start.name(), start.profile().appearance(), false, npc.sizeCells()),
                start);
    }

    private void add(Body.Identity identity, ActorState start) {
        if (state.bodies().get(identity.id()) == null) {
            Body body = new Body(identity, start, state.clock());
            // The saved tick may come from a clock that is ahead of this one, such as another node's.
            body.limitWait(state.longestWaitTicks(body));
            state.bodies().add(body);
            if (body.isPlayer()) {
                sight.add(body);
            }
            effects.track(body);
            placer.send(body, start.position());
        }
    }

    private void leave(Body body) {
        commands.cancel(body);
        walks.cancel(body);
        effects.forget(body);
        sight.forget(body);
        placer.remove(body);
        state.emit(new SimEvent.Left(body.id(), body.save()));
    }
}
