package dev.terrace.server.internal.player;

import static java.util.Objects.requireNonNull;

import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.access.Gate;
import dev.terrace.server.internal.connection.Peer;
import dev.terrace.server.internal.disclosure.Disclosure;
import dev.terrace.server.internal.map.EditQueue;
import dev.terrace.server.internal.map.Maps;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.storage.Storage;
import dev.terrace.sim.internal.model.Event;
import dev.terrace.store.internal.folder.WorldSettings;
import dev.terrace.world.TerraceException;
import dev.terrace.world.actor.Interaction;
import dev.terrace.world.actor.SavedPlayer;
import dev.terrace.world.map.MapDefinition;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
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
    private final Map<String, OnlinePlayer> byName = new LinkedHashMap<>();
    private final Int2ObjectOpenHashMap<OnlinePlayer> byActorId = new Int2ObjectOpenHashMap<>();

    public Players(Maps maps, WorldSettings settings, Storage storage, Gate gate, Hooks hooks) {
        this.maps = maps;
        this.settings = settings;
        this.storage = storage;
        this.hooks = hooks;
        logins = new Logins(new Roll(), gate, storage, settings.maxPlayers());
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
        byName.values().forEach(hooks::left);
        save();
    }

    /** Puts the players of a map that has stopped running on the one that has its name now, or else on the start map. */
    public void rescueFrom(RunningMap stopped) {
        for (OnlinePlayer player : byName.values()) {
            if (player.map().equals(stopped)) {
                place(player, player.rescue());
            }
        }
    }

    public void closeAll(String reason) {
        logins.closeAll(reason);
        for (OnlinePlayer player : byName.values()) {
            player.disclosure().sendAnswers();
            player.peer().endForNow(reason);
            player.peer().close();
        }
    }

    public boolean areIdle() {
        return logins.isEmpty()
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
        if (maps.find(portal.map()) == null) {
            player.tell("This leads nowhere.");
        } else {
            player.travel(portal.map(), portal.target());
        }
    }

    private void left(OnlinePlayer player, SavedPlayer state) {
        SavedPlayer next = player.left(state);
        if (player.peer().endReason() == null) {
            place(player, next);
            return;
        }
        hooks.left(player);
        player.save();
        player.peer().close();
        byName.remove(player.name());
        byActorId.remove(player.actorId());
        LOG.debug("{} left: {}", player.name(), player.peer().endReason());
    }

    private void place(OnlinePlayer player, SavedPlayer state) {
        SavedPlayer valid = onSomeMap(state);
        player.join(maps.get(valid.map()), valid);
    }

    private SavedPlayer onSomeMap(SavedPlayer state) {
        MapDefinition start = maps.start().definition();
        return maps.find(state.map()) == null ? state.movedTo(start.name(), start.spawn()) : state;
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
        public void admit(Peer peer, String name, Optional<SavedPlayer> saved) {
            MapDefinition start = maps.start().definition();
            SavedPlayer state = saved.orElseGet(() -> SavedPlayer.newcomer(name, start.name(), start.spawn()));
            try {
                state = onSomeMap(hooks.arriving(state, saved.isEmpty()));
            } catch (TerraceException e) {
                peer.end(String.valueOf(e.getMessage()));
                peer.close();
                return;
            }
            RunningMap map = maps.get(state.map());
            OnlinePlayer player = new OnlinePlayer(
                    state, maps.newActorId(), peer, map, new Disclosure(peer, settings, storage), storage.saver());
            byName.put(name, player);
            byActorId.put(player.actorId(), player);
            player.join(map, state);
            hooks.admitted(player);
            LOG.debug("{} joined", name);
        }
    }
}
