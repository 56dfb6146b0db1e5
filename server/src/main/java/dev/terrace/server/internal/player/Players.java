package dev.terrace.server.internal.player;

import static java.util.Objects.requireNonNull;

import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.access.Gate;
import dev.terrace.server.internal.connection.Peer;
import dev.terrace.server.internal.disclosure.Disclosure;
import dev.terrace.server.internal.map.EditQueue;
import dev.terrace.server.internal.map.Maps;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.neighbours.Ticket;
import dev.terrace.server.internal.storage.Storage;
import dev.terrace.sim.internal.model.Event;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.folder.WorldSettings;
import dev.terrace.world.TerraceException;
import dev.terrace.world.actor.Interaction;
import dev.terrace.world.actor.SavedPlayer;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Everyone who is connected, and what each does and is told in a tick. Tick thread only. */
public final class Players {
    private static final Logger LOG = LoggerFactory.getLogger(Players.class);

    private final Maps maps;
    private final WorldSettings settings;
    private final Storage storage;
    private final Hooks hooks;
    private final Logins logins;
    private final HandOvers handOvers;

    /** Bound for another server. They are let go at the end of the tick, when no loop is going through the players. */
    private final Set<OnlinePlayer> outbound = new LinkedHashSet<>();

    private final Map<String, OnlinePlayer> byName = new LinkedHashMap<>();
    private final Int2ObjectOpenHashMap<OnlinePlayer> byActorId = new Int2ObjectOpenHashMap<>();

    public Players(Maps maps, WorldSettings settings, Storage storage, Gate gate, Hooks hooks) {
        this.maps = maps;
        this.settings = settings;
        this.storage = storage;
        this.hooks = hooks;
        logins = new Logins(new Roll(), gate, storage, maps.neighbours(), settings.maxPlayers());
        handOvers = new HandOvers(storage.saver(), maps.neighbours());
    }

    public @Nullable OnlinePlayer named(String name) {
        return byName.get(name);
    }

    /** In the order in which they joined. */
    public Collection<OnlinePlayer> all() {
        return Collections.unmodifiableCollection(byName.values());
    }

    public void connect(Peer peer, long tick) {
        logins.add(peer, tick);
    }

    /** The same for one that another server has taken a good ticket from. */
    public void connect(Peer peer, Wire.Hello hello, Ticket ticket) {
        logins.add(peer, hello, ticket);
    }

    /** Reads what clients have sent, and gives each map its players' next commands. */
    public void read(EditQueue edits, long tick) {
        logins.advance(tick);
        for (OnlinePlayer player : byName.values()) {
            try {
                readMessages(player, edits, tick);
                if (player.peer().endReason() == null) {
                    player.actIfReady(hooks);
                }
            } catch (RuntimeException e) {
                drop(player, e);
            }
            if (player.peer().endReason() != null) {
                player.disclosure().sendAnswers();
                player.peer().close();
                player.leaveMap();
            }
        }
    }

    public void handle(RunningMap map, Event event) {
        if (!map.equals(maps.find(map.name()))) {
            // The game dropped it on hearing of an earlier event.
            return;
        }
        if (event instanceof Event.Acted acted) {
            withPlayer(acted.actorId(), player -> player.answer(acted));
        } else if (event instanceof Event.Placed placed) {
            withPlayer(placed.actorId(), this::placed);
        } else if (event instanceof Event.Fell fell) {
            withPlayer(fell.actorId(), player -> player.disclosure().fell(fell.levels()));
        } else if (event instanceof Event.Interacted interacted) {
            withPlayer(interacted.actorId(), player -> interacted(player, interacted));
        } else if (event instanceof Event.PortalTaken portal) {
            withPlayer(portal.actorId(), player -> takePortal(player, portal));
        } else if (event instanceof Event.Left left) {
            withPlayer(left.actorId(), player -> left(player, requireNonNull(left.saved())));
        } else if (event instanceof Event.NoPlace noPlace) {
            withPlayer(noPlace.actorId(), this::stranded);
        }
        hooks.happened(map, event);
    }

    public void send(long tick) {
        letOutboundGo();
        handOvers.advance();
        for (OnlinePlayer player : byName.values()) {
            try {
                if (player.peer().endReason() == null) {
                    player.disclosure().send(tick);
                }
            } catch (RuntimeException e) {
                drop(player, e);
            }
        }
    }

    public void save() {
        byName.values().forEach(OnlinePlayer::save);
    }

    /** As the server stops. */
    public void saveForTheLastTime() {
        byName.values().stream().filter(OnlinePlayer::isSettingOut).forEach(player -> place(player, player.cutShort()));
        letOutboundGo();
        byName.values().forEach(player -> player.setInTransit(maps.neighbours().exist()));
        byName.values().forEach(hooks::left);
        save();
    }

    /** In a cluster, sends everyone to wherever their maps run next. Call it once all is saved. */
    public void sendAllOn() {
        if (!maps.neighbours().exist()) {
            return;
        }
        handOvers.advance();
        for (OnlinePlayer player : List.copyOf(byName.values())) {
            player.disclosure().sendAnswers();
            remove(player);
            maps.neighbours()
                    .sendOn(player.peer(), player.ticket(), maps.neighbours().ownMap());
        }
    }

    /** Puts the players of a map that has stopped running on the one that has its name now, or else on the start map. */
    public void rescueFrom(RunningMap stopped) {
        for (OnlinePlayer player : byName.values()) {
            if (player.map().equals(stopped) && !outbound.contains(player)) {
                place(player, player.rescue());
            }
        }
    }

    public void closeAll(String reason) {
        logins.closeAll(reason);
        handOvers.peers().forEach(peer -> {
            peer.endForNow(reason);
            peer.close();
        });
        for (OnlinePlayer player : byName.values()) {
            player.disclosure().sendAnswers();
            player.peer().endForNow(reason);
            player.peer().close();
        }
    }

    public boolean areAllGone() {
        return byName.isEmpty() && logins.isEmpty() && handOvers.isEmpty();
    }

    public boolean areIdle() {
        return logins.isEmpty()
                && handOvers.isEmpty()
                && byName.values().stream().allMatch(player -> player.peer().endReason() == null && player.isIdle());
    }

    // No more than were there at the start, so that a client that never stops cannot hold the tick.
    private void readMessages(OnlinePlayer player, EditQueue edits, long tick) {
        for (int left = player.peer().unreadCount(); left > 0; left--) {
            Wire.ClientMessage message = player.peer().poll(tick);
            if (message != null) {
                player.read(message, edits, hooks, tick);
            }
        }
    }

    private static void drop(OnlinePlayer player, RuntimeException cause) {
        if (cause instanceof TerraceException) {
            player.peer().end(String.valueOf(cause.getMessage()));
        } else {
            LOG.error("Dropping {}", player.name(), cause);
            player.peer().end("the server met an error");
        }
    }

    private void withPlayer(int actorId, Consumer<OnlinePlayer> action) {
        OnlinePlayer player = byActorId.get(actorId);
        if (player != null) {
            action.accept(player);
        }
    }

    private void placed(OnlinePlayer player) {
        if (player.placed()) {
            hooks.joined(player);
            player.setInTransit(false);
        }
    }

    /** A builder stays, or nobody could ever give the map a floor. */
    private void stranded(OnlinePlayer player) {
        String reason = "map " + player.map().name() + " has no free place to stand";
        if (player.peer().isBuilder()) {
            placed(player);
            player.tell(reason);
        } else {
            player.peer().end(reason);
        }
    }

    private static void interacted(OnlinePlayer player, Event.Interacted event) {
        if (event.interaction() == Interaction.TARGET) {
            player.disclosure().select(event.subject());
        } else if (event.interaction() == Interaction.EXAMINE) {
            player.tell(Descriptions.of(event.subject(), player));
        }
    }

    private void takePortal(OnlinePlayer player, Event.PortalTaken portal) {
        if (maps.findAddress(portal.map()) == null) {
            player.tell("This leads nowhere.");
        } else {
            player.travel(portal.map(), portal.target());
        }
    }

    private void left(OnlinePlayer player, SavedPlayer state) {
        SavedPlayer next = player.left(state);
        if (player.peer().endReason() == null || distantMapOf(next) != null) {
            place(player, next);
            return;
        }
        hooks.left(player);
        player.save();
        player.peer().close();
        remove(player);
    }

    private void remove(OnlinePlayer player) {
        byName.remove(player.name());
        byActorId.remove(player.actorId());
        LOG.debug("{} left: {}", player.name(), player.peer().endReason());
    }

    private void place(OnlinePlayer player, SavedPlayer state) {
        if (distantMapOf(state) != null) {
            outbound.add(player);
            return;
        }
        SavedPlayer valid = onSomeMap(state, maps.startName());
        player.join(maps.get(valid.map()), valid);
    }

    private void letOutboundGo() {
        while (!outbound.isEmpty()) {
            OnlinePlayer player = outbound.iterator().next();
            outbound.remove(player);
            // The game may have sent it somewhere else meanwhile.
            SavedPlayer state = player.left(player.state());
            MapAddress to = distantMapOf(state);
            if (to == null) {
                place(player, state);
                continue;
            }
            player.setInTransit(player.peer().endReason() == null);
            hooks.left(player);
            remove(player);
            handOvers.start(player.state(), player.peer(), player.ticket(), to, player::tryToFinish);
        }
    }

    /** The map that is to have a player, if another server runs it. One whose map is gone belongs on the start map. */
    private @Nullable MapAddress distantMapOf(SavedPlayer state) {
        MapAddress map =
                Objects.requireNonNullElse(maps.findAddress(state.map()), MapAddress.ofStored(maps.startName()));
        return maps.find(map.name()) == null ? map : null;
    }

    private SavedPlayer onSomeMap(SavedPlayer state, String otherwise) {
        return maps.find(state.map()) != null
                ? state
                : state.movedTo(otherwise, maps.get(otherwise).definition().spawn());
    }

    private final class Roll implements Logins.Roll {
        @Override
        public @Nullable OnlinePlayer named(String name) {
            return byName.get(name);
        }

        @Override
        public int size() {
            return byName.size();
        }

        @Override
        public void admit(Peer peer, Ticket ticket, Optional<SavedPlayer> saved) {
            MapAddress own = maps.neighbours().ownMap();
            RunningMap home = own == null ? maps.start() : maps.find(own.name());
            if (home == null) {
                peer.endForNow("the map has just been closed");
                peer.close();
                return;
            }
            SavedPlayer stored = saved.orElseGet(() -> SavedPlayer.newcomer(
                    ticket.pass().name(), home.name(), home.definition().spawn()));
            // Alone, the game hears of a map that is gone, and may open it again. In a cluster, the keeper is settled
            // by now.
            SavedPlayer state = own == null ? stored : onSomeMap(stored, home.name());
            try {
                enter(
                        peer,
                        ticket,
                        ticket.stage() == Ticket.Stage.LOGGED_IN ? hooks.arriving(state, saved.isEmpty()) : state);
            } catch (TerraceException e) {
                peer.end(String.valueOf(e.getMessage()));
                peer.close();
            }
        }

        private void enter(Peer peer, Ticket ticket, SavedPlayer wanted) {
            MapAddress distant = distantMapOf(wanted);
            if (distant != null) {
                handOvers.start(wanted, peer, new Ticket(ticket.pass(), Ticket.Stage.ACCEPTED), distant, () -> true);
                return;
            }
            SavedPlayer state = onSomeMap(wanted, maps.startName());
            RunningMap map = maps.get(state.map());
            Disclosure disclosure =
                    new Disclosure(peer, settings, storage, maps.neighbours().otherAddresses());
            OnlinePlayer player =
                    new OnlinePlayer(state, maps.newActorId(), peer, ticket, map, disclosure, storage.saver());
            byName.put(player.name(), player);
            byActorId.put(player.actorId(), player);
            player.join(map, state);
            hooks.admitted(player);
            LOG.debug("{} joined", player.name());
        }
    }
}
