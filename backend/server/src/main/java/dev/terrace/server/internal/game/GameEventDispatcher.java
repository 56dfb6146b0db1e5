package dev.terrace.server.internal.game;

import static java.util.Objects.requireNonNull;

import dev.terrace.protocol.internal.codec.GameMessage;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.Veto;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.player.ActionCatalog;
import dev.terrace.server.internal.player.OnlinePlayer;
import dev.terrace.server.internal.player.PlayerListener;
import dev.terrace.server.internal.ui.OpenInterface;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.world.TerraceException;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.internal.command.Subject;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells the game what players ask for and what happens in the simulation, as its events. */
final class GameEventDispatcher implements PlayerListener {
    private final HandleContext context;
    private final ActorRegistry registry;
    private final Listeners listeners;
    private final Chat chat;
    private final ActionCatalog actions = new ActionCatalog();

    GameEventDispatcher(HandleContext context, Listeners listeners, Chat chat) {
        this.context = context;
        this.listeners = listeners;
        this.chat = chat;
        registry = context.registry();
    }

    @Override
    public ActorState arriving(ActorState saved, boolean newcomer) {
        ActorState state = saved.withoutStatusesEndedBy(context.timers().clockTicks());
        GameEvent.Joining joining = new GameEvent.Joining(state.toSavedPlayer(), newcomer);
        String objection = listeners.objectionTo(joining, joining.veto());
        if (objection != null) {
            throw new TerraceException(objection);
        }
        return ActorState.of(joining.state(), state);
    }

    @Override
    public void admitted(OnlinePlayer player) {
        PlayerHandle handle = new PlayerHandle(player, context);
        chat.delivery().admit(handle);
        registry.add(handle);
        context.interfaces().admitted(handle);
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
        context.interfaces().leaving(player);
        leftLevel(player);
        if (player.hasJoined()) {
            listeners.fire(new GameEvent.Left(player));
        }
        player.actor().markGone();
        chat.delivery().release(player);
        context.interfaces().left(player);
        registry.forgetIfFinished(player);
    }

    @Override
    public void handingOverTo(String map) {
        if (context.mapHandles().apply(map) instanceof RemoteMap elsewhere) {
            elsewhere.open();
        }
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
    public ActionCatalog actions() {
        return actions;
    }

    @Override
    public @Nullable String objectionToAction(OnlinePlayer player, ActionType action) {
        Veto veto = new Veto();
        return listeners.objectionTo(new GameEvent.Acting(handleOf(player), action, null, null, veto), veto);
    }

    @Override
    public void performed(OnlinePlayer player, ActionType action) {
        listeners.fire(new GameEvent.Acted(handleOf(player), action, null, null));
    }

    @Override
    public void aimed(OnlinePlayer player, ActionType action, Point at, int z) {
        listeners.fire(new GameEvent.Aimed(handleOf(player), action, at, z));
    }

    @Override
    public void said(OnlinePlayer player, String text) {
        chat.hear(handleOf(player), text);
    }

    @Override
    public void received(OnlinePlayer player, GameMessage message) {
        listeners.deliver(handleOf(player), message);
    }

    @Override
    public @Nullable OpenInterface interfaceOf(OnlinePlayer player) {
        return context.interfaces().of(handleOf(player));
    }

    @Override
    public void selected(OnlinePlayer player, List<Integer> bodyIds) {
        context.interfaces().selected(handleOf(player), bodyIds);
    }

    void enteredLevel(ActorHandle actor, int z) {
        actor.swapReportedLevel(z);
        fire(actor, new GameEvent.EnteredLevel(actor, z));
    }

    /** Tells the game that an actor has left the level that it last entered, unless the game knows that already. */
    void leftLevel(ActorHandle actor) {
        Integer z = actor.swapReportedLevel(null);
        if (z != null) {
            fire(actor, new GameEvent.LeftLevel(actor, z));
        }
    }

    /** Fires {@code Moved} for each actor that has changed cells. Call it once a tick, after the simulation. It costs nothing unless the game listens. */
    void reportMoves() {
        if (listeners.wants(GameEvent.Moved.class)) {
            for (ActorHandle actor : registry.active()) {
                CellPos from = actor.takeMove();
                if (from != null) {
                    listeners.fire(new GameEvent.Moved(actor, from));
                }
            }
        }
    }

    // Of two players who pick one thing up in a tick, the second finds it gone.
    void acted(PlayerHandle player, Subject subject) {
        ActorHandle actor = actorOf(subject);
        MapObject object = objectOf(subject, player.running());
        if (actor != null || object != null) {
            listeners.fire(
                    new GameEvent.Acted(player, requireNonNull(player.online().action()), actor, object));
        }
    }

    void projectileEnded(SimEvent.ProjectileEnded event, RunningMap map) {
        GameEvent.Hit hit = new MapShots(map, registry).ended(event);
        if (hit != null) {
            listeners.fire(hit);
        }
    }

    /** Fires an event about an actor. One about a player waits until the game has heard that the player joined. */
    void fire(ActorHandle actor, GameEvent event) {
        if (actor instanceof PlayerHandle player && !player.hasJoined()) {
            player.holdBack(event);
        } else {
            listeners.fire(event);
        }
    }

    private @Nullable ActorHandle actorOf(Subject subject) {
        ActorHandle actor = subject instanceof Subject.Actor chosen ? registry.get(chosen.id()) : null;
        return actor == null || actor.isGone() ? null : actor;
    }

    private static @Nullable MapObject objectOf(Subject subject, RunningMap map) {
        return subject instanceof Subject.Thing thing ? map.objects().get(thing.objectId()) : null;
    }

    private PlayerHandle handleOf(OnlinePlayer player) {
        return (PlayerHandle) requireNonNull(registry.get(player.actor().bodyId()));
    }
}
