package dev.terrace.server.internal.game;

import dev.terrace.server.game.GameEvent;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.map.RunningMaps;
import dev.terrace.server.internal.player.OnlinePlayer;
import dev.terrace.server.internal.player.Players;
import dev.terrace.sim.internal.model.SimEvent;
import java.util.function.Consumer;

/** Routes every event of a simulation: first to the player whom it concerns, and then to the game. Tick thread only. */
public final class SimEventDispatcher {
    private final RunningMaps maps;
    private final ActorRegistry registry;
    private final Players players;
    private final GameEventDispatcher game;
    private final SealedSwitch<SimEvent, RunningMap> routes;

    SimEventDispatcher(
            RunningMaps maps,
            ActorRegistry registry,
            Players players,
            GameEventDispatcher game,
            ContactReporter contacts) {
        this.maps = maps;
        this.registry = registry;
        this.players = players;
        this.game = game;
        routes = new SealedSwitch.Builder<SimEvent, RunningMap>(SimEvent.class)
                .on(SimEvent.Placed.class, (event, map) -> ifPlayer(event.actorId(), players::placed))
                .on(SimEvent.NoPlace.class, (event, map) -> ifPlayer(event.actorId(), players::stranded))
                .on(
                        SimEvent.Acted.class,
                        (event, map) -> ifPlayer(event.actorId(), player -> players.acted(player, event)))
                .on(
                        SimEvent.PortalTaken.class,
                        (event, map) -> ifPlayer(event.actorId(), player -> players.takePortal(player, event)))
                .on(SimEvent.Interacted.class, (event, map) -> interacted(event))
                .on(SimEvent.Fell.class, (event, map) -> fell(event))
                .on(
                        SimEvent.EnteredLevel.class,
                        (event, map) -> ifKnown(event.actorId(), actor -> game.enteredLevel(actor, event.z())))
                .on(SimEvent.LeftLevel.class, (event, map) -> ifKnown(event.actorId(), game::leftLevel))
                .on(
                        SimEvent.Triggered.class,
                        (event, map) -> ifKnown(event.actorId(), actor -> contacts.triggered(map, actor, event)))
                .on(
                        SimEvent.PlateChanged.class,
                        (event, map) -> ifKnown(event.actorId(), actor -> contacts.plateChanged(map, actor, event)))
                .on(SimEvent.WalkEnded.class, (event, map) -> walkEnded(event))
                .on(SimEvent.ProjectileEnded.class, (event, map) -> game.projectileEnded(event, map))
                .on(SimEvent.Left.class, (event, map) -> left(event))
                // These concern only the map, which has taken them in before any listener can run.
                .ignore(SimEvent.ChunkNeeded.class)
                .ignore(SimEvent.ChunkReleased.class)
                .ignore(SimEvent.ObjectChanged.class)
                .ignore(SimEvent.WallsChanged.class)
                .build();
    }

    public void dispatch(RunningMap map, SimEvent event) {
        // The game may have dropped the map on hearing of an earlier event.
        if (map.equals(maps.find(map.name()))) {
            routes.accept(event, map);
        }
    }

    private void interacted(SimEvent.Interacted event) {
        if (registry.get(event.actorId()) instanceof PlayerHandle player) {
            players.interacted(player.online(), event);
            player.online().actions().carriedOut();
            game.acted(player, event.subject());
        }
    }

    private void fell(SimEvent.Fell event) {
        ifPlayer(event.actorId(), player -> player.disclosure().fell(event.levels()));
        ifKnown(event.actorId(), actor -> game.fire(actor, new GameEvent.Fell(actor, event.levels())));
    }

    /** Falling asleep ends a walk in the simulation, but the NPC resumes it on waking. */
    private void walkEnded(SimEvent.WalkEnded event) {
        if (registry.get(event.actorId()) instanceof NpcHandle npc && !npc.isAsleep()) {
            npc.walkEnded();
            game.fire(npc, new GameEvent.WalkEnded(npc, event.arrived()));
        }
    }

    private void left(SimEvent.Left event) {
        ifKnown(event.actorId(), handle -> {
            handle.actor().left(event.state());
            if (handle instanceof PlayerHandle player) {
                players.left(player.online());
            }
            registry.forgetIfFinished(handle);
        });
    }

    private void ifKnown(int bodyId, Consumer<ActorHandle> action) {
        ActorHandle handle = registry.get(bodyId);
        if (handle != null) {
            action.accept(handle);
        }
    }

    private void ifPlayer(int bodyId, Consumer<OnlinePlayer> action) {
        if (registry.get(bodyId) instanceof PlayerHandle player) {
            action.accept(player.online());
        }
    }
}
