package dev.terrace.sim.internal;

import dev.terrace.sim.internal.action.Commands;
import dev.terrace.sim.internal.action.Interactions;
import dev.terrace.sim.internal.action.MapChanges;
import dev.terrace.sim.internal.action.Walks;
import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.actor.FlightGrants;
import dev.terrace.sim.internal.cells.ChunkLeases;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.cells.Surroundings;
import dev.terrace.sim.internal.light.Lighting;
import dev.terrace.sim.internal.model.Event;
import dev.terrace.sim.internal.move.Footing;
import dev.terrace.sim.internal.move.Placer;
import dev.terrace.sim.internal.sight.Sight;
import dev.terrace.world.actor.SavedPlayer;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.map.MapObject;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Runs a tick: hands each input to its rule, between the things that happen by themselves. */
final class Ticker {
    private static final String SPECIES = "species";

    private final MapState state;
    private final Sight sight;
    private final ChunkLeases leases;
    private final FlightGrants grants;
    private final Placer placer;
    private final MapChanges changes;
    private final Commands commands;
    private final Walks walks;

    Ticker(MapState state, Sight sight, Lighting lighting, List<MapObject> objects) {
        this.state = state;
        this.sight = sight;
        leases = new ChunkLeases(state.clock(), state.events(), key -> {
            state.cells().remove(key);
            lighting.forget(key);
        });
        Surroundings surroundings = new Surroundings(
                state.levels(), state.cells(), leases, state.settings().viewRadiusCells());
        Footing footing = new Footing(state, surroundings);
        grants = new FlightGrants(state.clock());
        placer = new Placer(state, footing, surroundings);
        changes = new MapChanges(state, leases, surroundings, placer);
        commands = new Commands(state, footing, placer, surroundings, new Interactions(state, sight, changes));
        walks = new Walks(state, footing, surroundings, commands);
        objects.forEach(changes::putObject);
        // The walls that a map starts with are no change.
        state.walls().takeChanges();
    }

    void tick(long worldTick, List<Input> inputs) {
        state.clock().set(worldTick);
        grants.expire(changes::disturb);
        for (Input input : inputs) {
            if (input instanceof Input.Change change) {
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

    private void applyChange(Input.Change change) {
        if (change instanceof Input.ChunkLoaded loaded) {
            changes.loadChunk(loaded.pos().key(), loaded.traits());
        } else if (change instanceof Input.MapChanged changed) {
            changes.replaceMap(changed.map());
        } else if (change instanceof Input.ObjectPut put) {
            changes.putObject(put.object());
        } else if (change instanceof Input.ObjectRemoved removed) {
            changes.removeObject(removed.objectId());
        }
    }

    private void apply(Input input) {
        if (input instanceof Input.ForActor addressed) {
            Body body = state.bodies().get(addressed.actorId());
            if (body != null) {
                applyTo(body, addressed);
            }
        } else if (input instanceof Input.Join join) {
            join(join);
        } else if (input instanceof Input.SpawnNpc npc) {
            spawn(npc);
        }
    }

    private void applyTo(Body body, Input.ForActor input) {
        if (input instanceof Input.Act act) {
            walks.cancel(body);
            commands.submit(body, act.sequence(), act.command());
        } else if (input instanceof Input.WalkTo walk && !body.isPlayer()) {
            walks.start(body, walk.x(), walk.y());
        } else if (input instanceof Input.Leave) {
            leave(body);
        } else if (input instanceof Input.Teleport teleport) {
            walks.cancel(body);
            placer.teleport(body, teleport.to());
        } else if (input instanceof Input.Grant grant) {
            grants.grant(body, grant.source(), grant.untilTick());
            placer.check(body);
        } else if (input instanceof Input.Revoke revoke) {
            grants.revoke(body, revoke.source());
            placer.check(body);
        } else if (input instanceof Input.Admit admit) {
            body.setAdmitted(admit.z(), admit.admitted());
            placer.check(body);
        } else if (input instanceof Input.SetStatus status) {
            state.bodies().setStatus(body, status.status(), status.on());
        }
    }

    private void join(Input.Join join) {
        SavedPlayer player = join.player();
        String map = state.levels().map().name();
        add(
                new Body.Identity(join.actorId(), player.name(), join.appearance(), true, 1, CellFlags.LAND),
                player.map().equals(map) ? player : player.movedTo(map, player.position()));
    }

    private void spawn(Input.SpawnNpc npc) {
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
        state.emit(new Event.Left(body.id(), body.isPlayer() ? body.save() : null));
    }
}
