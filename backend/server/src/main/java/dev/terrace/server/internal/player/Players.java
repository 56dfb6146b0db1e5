package dev.terrace.server.internal.player;

import static java.util.Objects.requireNonNull;

import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.access.LoginService;
import dev.terrace.server.internal.cluster.Ticket;
import dev.terrace.server.internal.connection.Peer;
import dev.terrace.server.internal.failure.Failures;
import dev.terrace.server.internal.map.EditQueue;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.map.RunningMaps;
import dev.terrace.server.internal.storage.Storage;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.store.internal.folder.WorldSettings;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.command.Interaction;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Everyone who is connected, and what each does and is told in a tick. Tick thread only. */
public final class Players {

    private final RunningMaps maps;
    private final PlayerListener hooks;
    private final Failures failures;
    private final PlayerIndex index = new PlayerIndex();
    private final PlayerPlacer placer;
    private final Logins logins;

    public Players(
            RunningMaps maps,
            WorldSettings settings,
            Storage storage,
            LoginService loginService,
            PlayerListener hooks) {
        this.maps = maps;
        this.hooks = hooks;
        failures = storage.counters().failures();
        placer = new PlayerPlacer(index, maps, settings, storage, hooks);
        logins = new Logins(index, placer, loginService, storage, maps.handOver(), settings.maxPlayers());
    }

    public @Nullable OnlinePlayer named(String name) {
        return index.named(name);
    }

    /** In the order in which they joined. */
    public Collection<OnlinePlayer> all() {
        return index.all();
    }

    public void connect(Peer peer, long tick) {
        logins.add(peer, tick);
    }

    /** The same for one that another server has taken a good ticket from. */
    public void connect(Peer peer, Wire.Hello hello, Ticket ticket) {
        logins.add(peer, hello, ticket);
    }

    /** Takes each connection that is logging in a step further. */
    public void admit(long tick) {
        logins.advance(tick);
    }

    /** Reads what clients have sent, and gives each map its players' next commands. */
    public void read(EditQueue edits, long tick) {
        for (OnlinePlayer player : index.all()) {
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

    public void handle(RunningMap map, SimEvent event) {
        if (!map.equals(maps.find(map.name()))) {
            // The game dropped it on hearing of an earlier event.
            return;
        }
        if (event instanceof SimEvent.Acted acted) {
            withPlayer(acted.actorId(), player -> player.answer(acted));
        } else if (event instanceof SimEvent.Placed placed) {
            withPlayer(placed.actorId(), this::placed);
        } else if (event instanceof SimEvent.Fell fell) {
            withPlayer(fell.actorId(), player -> player.disclosure().fell(fell.levels()));
        } else if (event instanceof SimEvent.Interacted interacted) {
            withPlayer(interacted.actorId(), player -> interacted(player, interacted));
        } else if (event instanceof SimEvent.PortalTaken portal) {
            withPlayer(portal.actorId(), player -> takePortal(player, portal));
        } else if (event instanceof SimEvent.Left left) {
            withPlayer(left.actorId(), player -> placer.left(player, requireNonNull(left.saved())));
        } else if (event instanceof SimEvent.NoPlace noPlace) {
            withPlayer(noPlace.actorId(), this::stranded);
        }
        hooks.happened(map, event);
    }

    public void send(long tick) {
        placer.endTick();
        List<String> otherAddresses = maps.handOver().otherAddresses();
        for (OnlinePlayer player : index.all()) {
            try {
                if (player.peer().endReason() == null) {
                    player.disclosure().send(tick, otherAddresses);
                }
            } catch (RuntimeException e) {
                drop(player, e);
            }
        }
    }

    public void save() {
        index.all().forEach(player -> player.save(maps));
    }

    /** As the server stops. */
    public void saveForTheLastTime() {
        placer.cutJourneysShort();
        index.all().forEach(player -> player.setInTransit(maps.handOver().continuesAfterStop()));
        index.all().forEach(hooks::left);
        save();
    }

    /** In a cluster, sends everyone to wherever their maps run next. Call it once all is saved. */
    public void sendAllOn() {
        if (maps.handOver().continuesAfterStop()) {
            placer.sendAllOn();
        }
    }

    /** Puts the players of a map that has stopped running on the one that has its name now, or else on the start map. */
    public void rescueFrom(RunningMap stopped) {
        placer.rescueFrom(stopped);
    }

    public void closeAll(String reason) {
        logins.closeAll(reason);
        placer.leavers().forEach(peer -> {
            peer.endForNow(reason);
            peer.close();
        });
        for (OnlinePlayer player : index.all()) {
            player.disclosure().sendAnswers();
            player.peer().endForNow(reason);
            player.peer().close();
        }
    }

    public boolean areAllGone() {
        return index.all().isEmpty() && logins.isEmpty() && !placer.hasLeavers();
    }

    public boolean areIdle() {
        return logins.isEmpty()
                && !placer.hasLeavers()
                && index.all().stream().allMatch(player -> player.peer().endReason() == null && player.isIdle());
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

    private void drop(OnlinePlayer player, RuntimeException cause) {
        if (cause instanceof TerraceException) {
            player.peer().end(String.valueOf(cause.getMessage()));
        } else {
            failures.inServer("serving a player, who is dropped", cause);
            player.peer().end("the server met an error");
        }
    }

    private void withPlayer(int actorId, Consumer<OnlinePlayer> action) {
        OnlinePlayer player = index.withActor(actorId);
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

    private static void interacted(OnlinePlayer player, SimEvent.Interacted event) {
        if (event.interaction() == Interaction.TARGET) {
            player.disclosure().select(event.subject());
        } else if (event.interaction() == Interaction.EXAMINE) {
            player.tell(Descriptions.of(event.subject(), player));
        }
    }

    private void takePortal(OnlinePlayer player, SimEvent.PortalTaken portal) {
        if (maps.findAddress(portal.map()) == null) {
            player.tell("This leads nowhere.");
        } else {
            player.travel(portal.map(), portal.target());
        }
    }
}
