package dev.terrace.server.internal.player;

import static java.util.Objects.requireNonNull;

import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.connection.Peer;
import dev.terrace.server.internal.disclosure.Disclosure;
import dev.terrace.server.internal.map.EditQueue;
import dev.terrace.server.internal.map.Maps;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.storage.Storage;
import dev.terrace.sim.internal.model.Actor;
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
    private final Game game;
    private final Logins logins;
    private final Map<String, Player> byName = new LinkedHashMap<>();
    private final Int2ObjectOpenHashMap<Player> byActorId = new Int2ObjectOpenHashMap<>();

    public Players(Maps maps, WorldSettings settings, Storage storage, Game game) {
        this.maps = maps;
        this.settings = settings;
        this.storage = storage;
        this.game = new GuardedGame(game);
        logins = new Logins(new Roll(), storage, settings.maxPlayers());
    }

    public @Nullable Player named(String name) {
        return byName.get(name);
    }

    /** In the order in which they joined. */
    public Collection<Player> all() {
        return Collections.unmodifiableCollection(byName.values());
    }

    public void connect(Peer peer, long tick) {
        logins.add(peer, tick);
    }

    /** Reads what clients have sent, and gives each map its players' next commands. */
    public void read(EditQueue edits, long tick) {
        logins.advance(tick);
        for (Player player : byName.values()) {
            try {
                readMessages(player, edits, tick);
            } catch (RuntimeException e) {
                drop(player, e);
            }
            if (player.peer().endReason() == null) {
                player.actIfReady();
            } else {
                player.peer().close();
                player.leaveMap(null);
            }
        }
    }

    public void handle(RunningMap map, Event event) {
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
            withPlayer(
                    noPlace.actorId(),
                    player -> player.peer().end("map " + map.name() + " has no free place to stand"));
        }
        game.onEvent(map, event);
    }

    public void send(long tick) {
        for (Player player : byName.values()) {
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
        byName.values().forEach(Player::save);
    }

    public void closeAll(String reason) {
        logins.closeAll(reason);
        for (Player player : byName.values()) {
            player.disclosure().sendAnswers();
            player.peer().end(reason);
            player.peer().close();
        }
    }

    public boolean areIdle() {
        return logins.isEmpty()
                && byName.values().stream().allMatch(player -> player.peer().endReason() == null && player.isIdle());
    }

    // No more than were there at the start, so that a client that never stops cannot hold the tick.
    private static void readMessages(Player player, EditQueue edits, long tick) {
        for (int left = player.peer().unreadCount(); left > 0; left--) {
            Wire.ClientMessage message = player.peer().poll();
            if (message != null) {
                player.read(message, edits, tick);
            }
        }
    }

    private static void drop(Player player, RuntimeException cause) {
        if (cause instanceof TerraceException) {
            player.peer().end(String.valueOf(cause.getMessage()));
        } else {
            LOG.error("Dropping {}", player.name(), cause);
            player.peer().end("the server met an error");
        }
    }

    private void withPlayer(int actorId, Consumer<Player> action) {
        Player player = byActorId.get(actorId);
        if (player != null) {
            action.accept(player);
        }
    }

    private void placed(Player player) {
        Actor actor = player.actor();
        if (actor != null && !player.isLeavingMap()) {
            player.disclosure().enter(player.map(), actor);
        }
    }

    private static void interacted(Player player, Event.Interacted event) {
        if (event.interaction() == Interaction.TARGET) {
            player.disclosure().select(event.subject());
        } else if (event.interaction() == Interaction.EXAMINE) {
            player.tell(Descriptions.of(event.subject(), player));
        }
    }

    private void takePortal(Player player, Event.PortalTaken portal) {
        if (maps.find(portal.map()) == null) {
            player.tell("This leads nowhere.");
        } else {
            player.leaveMap(portal);
        }
    }

    private void left(Player player, SavedPlayer state) {
        SavedPlayer next = player.left(state);
        if (player.peer().endReason() == null) {
            player.join(maps.get(next.map()), next, game.appearanceOf(player.name()));
            return;
        }
        player.peer().close();
        byName.remove(player.name());
        byActorId.remove(player.actorId());
        LOG.debug("{} left: {}", player.name(), player.peer().endReason());
    }

    private final class Roll implements Logins.Roll {
        @Override
        public @Nullable Player named(String name) {
            return byName.get(name);
        }

        @Override
        public int size() {
            return byName.size();
        }

        @Override
        public void admit(Peer peer, String name, Optional<SavedPlayer> saved) {
            MapDefinition start = maps.start().definition();
            SavedPlayer state =
                    game.onArrival(saved.orElseGet(() -> SavedPlayer.newcomer(name, start.name(), start.spawn())));
            if (maps.find(state.map()) == null) {
                state = state.movedTo(start.name(), start.spawn());
            }
            RunningMap map = maps.get(state.map());
            Player player = new Player(
                    name, maps.newActorId(), peer, map, new Disclosure(peer, settings, storage), storage.saver());
            byName.put(name, player);
            byActorId.put(player.actorId(), player);
            player.join(map, state, game.appearanceOf(name));
            LOG.debug("{} joined", name);
        }
    }
}
