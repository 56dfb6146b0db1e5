package dev.terrace.server.internal.game;

import static java.util.Objects.requireNonNull;

import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.Veto;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.player.OnlinePlayer;
import dev.terrace.server.internal.player.PlayerListener;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.world.TerraceException;
import dev.terrace.world.actor.SavedPlayer;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.internal.command.Subject;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellPos;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Tells the game what players ask for and what happens in the simulation, as its events. */
final class GameEventDispatcher implements PlayerListener {
    private final HandleContext context;
    private final ActorRegistry registry;
    private final Listeners listeners;
    private final Chat chat;

    GameEventDispatcher(HandleContext context, Listeners listeners, Chat chat) {
        this.context = context;
        this.listeners = listeners;
        this.chat = chat;
        registry = context.registry();
    }

    @Override
    public SavedPlayer arriving(SavedPlayer state, boolean newcomer) {
        GameEvent.Joining joining = new GameEvent.Joining(state, newcomer);
        String objection = listeners.objectionTo(joining, joining.veto());
        if (objection != null) {
            throw new TerraceException(objection);
        }
        return joining.state();
    }

    @Override
    public void admitted(OnlinePlayer player) {
        registry.add(new PlayerHandle(player, context));
    }

    @Override
    public void joined(OnlinePlayer online) {
        PlayerHandle player = handleOf(online);
        player.markJoined();
        listeners.fire(new GameEvent.Joined(player));
        player.takeEarlyEvents().forEach(listeners::fire);
    }

    @Override
    public void left(OnlinePlayer online) {
        PlayerHandle player = handleOf(online);
        if (player.hasJoined()) {
            listeners.fire(new GameEvent.Left(player));
        }
        registry.remove(player);
    }

    @Override
    public @Nullable String objectionTo(OnlinePlayer online, Command command) {
        if (command instanceof Command.Interact interact) {
            return objectionTo(handleOf(online), interact.subject());
        }
        return judgesMoves() ? objectionToMove(handleOf(online), command) : null;
    }

    private @Nullable String objectionTo(PlayerHandle player, Subject subject) {
        ActorHandle actor = actorOf(subject);
        MapObject object = objectOf(subject, player.running());
        if (actor == null && object == null) {
            return null;
        }
        ActionType action = requireNonNull(player.online().action());
        Veto veto = new Veto();
        return listeners.objectionTo(new GameEvent.Acting(player, action, actor, object, veto), veto);
    }

    private @Nullable String objectionToMove(PlayerHandle player, Command command) {
        CellPos towards;
        if (command instanceof Command.Step step) {
            towards = player.position().step(step.direction());
        } else if (command instanceof Command.Ascend || command instanceof Command.Descend) {
            towards = player.position().plus(0, 0, command instanceof Command.Ascend ? 1 : -1);
        } else {
            return null;
        }
        return objectionToEntering(player.online(), towards);
    }

    @Override
    public boolean judgesMoves() {
        return listeners.wants(GameEvent.Moving.class);
    }

    @Override
    public @Nullable String objectionToEntering(OnlinePlayer online, CellPos cell) {
        Veto veto = new Veto();
        return listeners.objectionTo(new GameEvent.Moving(handleOf(online), cell, veto), veto);
    }

    @Override
    public void said(OnlinePlayer player, String text) {
        chat.hear(handleOf(player), text);
    }

    @Override
    public void received(OnlinePlayer player, Wire.Property message) {
        listeners.deliver(handleOf(player), message);
    }

    @Override
    public void happened(RunningMap map, SimEvent event) {
        if (event instanceof SimEvent.EnteredLevel entered) {
            fire(entered.actorId(), actor -> new GameEvent.EnteredLevel(actor, entered.z()));
        } else if (event instanceof SimEvent.Fell fell) {
            fire(fell.actorId(), actor -> new GameEvent.Fell(actor, fell.levels()));
        } else if (event instanceof SimEvent.Triggered crossed) {
            SimEvent.Crossing how = crossed.crossing();
            boolean entered = how == SimEvent.Crossing.WALK_ON || how == SimEvent.Crossing.FLY_ON;
            boolean flying = how == SimEvent.Crossing.FLY_ON || how == SimEvent.Crossing.FLY_OFF;
            fire(
                    crossed.actorId(),
                    map.objects().get(crossed.objectId()),
                    (actor, trigger) -> new GameEvent.Triggered(actor, trigger, entered, flying));
        } else if (event instanceof SimEvent.PlateChanged changed) {
            fire(
                    changed.actorId(),
                    map.objects().get(changed.objectId()),
                    (actor, plate) -> new GameEvent.PlateChanged(actor, plate, changed.pressed()));
        } else if (event instanceof SimEvent.Interacted done
                && registry.get(done.actorId()) instanceof PlayerHandle player) {
            acted(player, done.subject());
        } else if (event instanceof SimEvent.WalkEnded ended
                && registry.get(ended.actorId()) instanceof NpcHandle npc
                && !npc.isAsleep()) {
            npc.endWalk();
            listeners.fire(new GameEvent.WalkEnded(npc, ended.arrived()));
        }
    }

    /** Call it once a tick, after the simulation. It costs nothing unless the game listens. */
    void reportMoves() {
        if (listeners.wants(GameEvent.Moved.class)) {
            for (ActorHandle actor : registry.all(ActorHandle.class)) {
                CellPos from = actor.takeMove();
                if (from != null) {
                    listeners.fire(new GameEvent.Moved(actor, from));
                }
            }
        }
    }

    // Of two players who pick one thing up in a tick, the second finds it gone.
    private void acted(PlayerHandle player, Subject subject) {
        ActorHandle actor = actorOf(subject);
        MapObject object = objectOf(subject, player.running());
        if (actor != null || object != null) {
            listeners.fire(
                    new GameEvent.Acted(player, requireNonNull(player.online().action()), actor, object));
        }
    }

    private void fire(int actorId, Function<ActorHandle, GameEvent> event) {
        ActorHandle actor = registry.get(actorId);
        if (actor instanceof PlayerHandle player && !player.hasJoined()) {
            player.holdBack(event.apply(actor));
        } else if (actor != null) {
            listeners.fire(event.apply(actor));
        }
    }

    private void fire(int actorId, @Nullable MapObject object, BiFunction<ActorHandle, MapObject, GameEvent> event) {
        if (object != null) {
            fire(actorId, actor -> event.apply(actor, object));
        }
    }

    private @Nullable ActorHandle actorOf(Subject subject) {
        return subject instanceof Subject.Actor actor ? registry.get(actor.id()) : null;
    }

    private static @Nullable MapObject objectOf(Subject subject, RunningMap map) {
        return subject instanceof Subject.Thing thing ? map.objects().get(thing.objectId()) : null;
    }

    private PlayerHandle handleOf(OnlinePlayer player) {
        return (PlayerHandle) requireNonNull(registry.get(player.actorId()));
    }
}
