package dev.terrace.server.internal.game;

import dev.terrace.protocol.internal.PlayerNames;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.Player;
import dev.terrace.server.game.Veto;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.storage.SavedValues;
import dev.terrace.server.internal.storage.Saver;
import dev.terrace.server.internal.storage.Storage;
import dev.terrace.store.internal.Delivery;
import dev.terrace.store.internal.Write;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.NameKeys;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Takes values to players, exactly once. Every delivery goes through the store: it is added in the commit of the tick
 * that sends it, and removed in that of the tick which raises it, by the one server that has its player. Tick thread only.
 */
final class DeliveryService {
    private static final Logger LOG = LoggerFactory.getLogger(Game.class);

    private final HandleContext context;
    private final Saver saver;
    private final Listeners listeners;
    private final OrderedIds ids;
    private final DurableReader reader;

    /** The keys of the names for which something may wait. */
    private final Set<String> toLookUp = new HashSet<>();

    /** Whether the game could take deliveries in the last tick. No name is noted until it can. */
    private boolean active;

    private long pollTick;

    DeliveryService(HandleContext context, Storage storage, Listeners listeners, OrderedIds ids) {
        this.context = context;
        this.listeners = listeners;
        this.ids = ids;
        saver = storage.saver();
        reader = new DurableReader(storage, context.timers(), "Deliveries");
        listeners.add(GameEvent.Joined.class, joined -> note(joined.player().name()));
    }

    void deliver(String player, Object value) {
        Delivery delivery = new Delivery(ids.next(), PlayerNames.check(player), SavedValues.of(value));
        if (!context.maps().servesOnlyLogins()) {
            saver.write(new Write.Deliver(delivery, Delivery.State.WAITING));
            note(player);
        }
    }

    /** Carries out an admin's {@code /redeliver}. */
    void redeliver(Player admin, List<String> words) {
        String player;
        try {
            player = PlayerNames.check(String.join(" ", words));
        } catch (TerraceException noName) {
            admin.tell("Give a player's name: " + noName.getMessage() + ".");
            return;
        }
        saver.write(new Write.Redeliver(player));
        note(player);
        admin.tell("Any delivery to " + player + " that was set aside is raised again.");
    }

    /** Call it at the end of each tick in which the game is not paused. */
    void tick(long tick) {
        boolean wasActive = active;
        active = listeners.canTake(GameEvent.Delivering.class);
        // Nothing tells a cluster's server that another has sent something to one of its players.
        boolean isPollDue = tick >= pollTick && context.maps().deployment().startsMapsElsewhere();
        if (active && (!wasActive || isPollDue)) {
            pollTick = tick + ServerLimits.TICKS_PER_SECOND;
            online().forEach(player -> note(player.name()));
        }
        if (!isIdle()) {
            List<PlayerHandle> players = online().filter(player -> toLookUp.contains(NameKeys.of(player.name())))
                    .toList();
            toLookUp.clear();
            if (!players.isEmpty()) {
                lookUp(players);
            }
        }
    }

    /** Whether no read is about to start. */
    boolean isIdle() {
        return !active || toLookUp.isEmpty() || !reader.isReady();
    }

    private void lookUp(List<PlayerHandle> players) {
        List<String> names = players.stream().map(PlayerHandle::name).toList();
        reader.read(
                store -> store.deliveries(names, ServerLimits.SAVED_EVENTS_PER_TICK),
                found -> {
                    players.forEach(player ->
                            found.getOrDefault(player.name(), List.of()).forEach(each -> raise(player, each)));
                    if (found.values().stream().mapToInt(List::size).sum() == ServerLimits.SAVED_EVENTS_PER_TICK) {
                        names.forEach(this::note);
                    }
                },
                () -> names.forEach(this::note));
    }

    /**
     * A listener that fails may have done half of its work, so raising the delivery again could double that. It is set
     * aside instead, for an admin to judge.
     */
    private void raise(PlayerHandle player, Delivery delivery) {
        if (player.isGone() || !listeners.canTake(GameEvent.Delivering.class)) {
            note(player.name());
            return;
        }
        Veto veto = new Veto();
        boolean taken = listeners.objectionTo(new GameEvent.Delivering(player, delivery.value(), veto), veto) == null;
        saver.write(new Write.Deliver(delivery, taken ? Delivery.State.TAKEN : Delivery.State.SET_ASIDE));
        if (!taken) {
            LOG.error(
                    "The game did not take a delivery, so it is set aside; /redeliver {} raises it again",
                    player.name());
        }
    }

    private void note(String player) {
        if (active) {
            toLookUp.add(NameKeys.of(player));
        }
    }

    private Stream<PlayerHandle> online() {
        return context.registry().players().stream().filter(PlayerHandle::hasJoined);
    }
}
