package dev.terrace.server.internal.player;

import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.access.LoginService;
import dev.terrace.server.internal.cluster.Ticket;
import dev.terrace.server.internal.connection.Peer;
import dev.terrace.server.internal.failure.Failures;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.map.RunningMaps;
import dev.terrace.server.internal.parallel.ParallelRunner;
import dev.terrace.server.internal.parallel.TickPhase;
import dev.terrace.server.internal.storage.Storage;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.store.internal.folder.WorldSettings;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.actor.ActorChange;
import dev.terrace.world.internal.command.Interaction;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Everyone who is connected, and what each does and is told in a tick. Tick thread only. */
public final class Players {

    // Rough guesses at the time that one player takes.
    private static final int SENDING_NANOS = 2_500;
    private static final int SAVING_NANOS = 700;
    private static final int READING_NANOS = 200;

    private final RunningMaps maps;
    private final PlayerListener game;
    private final Failures failures;
    private final PlayerIndex index = new PlayerIndex();
    private final PlayerPlacer placer;
    private final Logins logins;
    private final LoginService loginService;
    private final TickPhase phase;
    private final ParallelRunner parallel;

    /** Null once a player has come to a map or left one, until it is next needed. */
    private @Nullable PlayersByMap playersByMap;

    public Players(
            RunningMaps maps,
            WorldSettings settings,
            Storage storage,
            LoginService loginService,
            PlayerListener game,
            ParallelRunner parallel) {
        this.parallel = parallel;
        this.maps = maps;
        this.game = game;
        this.loginService = loginService;
        failures = storage.counters().failures();
        phase = storage.phase();
        placer = new PlayerPlacer(index, maps, settings, storage, game);
        logins = new Logins(index, placer, loginService, storage, maps.handOver(), settings.maxPlayers());
    }

    public @Nullable OnlinePlayer named(String name) {
        return index.named(name);
    }

    /** The same for a name that a person or a game has spelled. */
    public @Nullable OnlinePlayer namedInAnyCase(String name) {
        return index.namedInAnyCase(name);
    }

    /** In the order in which they joined. */
    public Collection<OnlinePlayer> all() {
        return index.all();
    }

    /** The actions that they are offered. */
    public ActionCatalog actions() {
        return game.actions();
    }

    public void connect(Peer peer, long tick) {
        logins.add(peer, tick);
    }

    /**
     * Takes a connection whose hello has already been read, and whose ticket has been found valid. Its player comes in once
     * {@code mapIsReady}, so that it finds what the game has done to the map before sending it there.
     */
    public void connect(Peer peer, Wire.Hello hello, Ticket ticket, BooleanSupplier mapIsReady) {
        logins.add(peer, hello, ticket, mapIsReady);
    }

    /** Takes each connection that is logging in a step further. */
    public void admit(long tick) {
        logins.advance(tick);
    }

    /** Reads what clients have sent, and gives each map its players' next commands. */
    public void read(long tick) {
        parallel.forEach(index.all(), player -> READING_NANOS, player -> receive(player, tick));
    }

    /** Answers the command that the simulation has carried out or refused. */
    public void acted(OnlinePlayer player, SimEvent.Acted acted) {
        player.answer(acted);
    }

    public void placed(OnlinePlayer player) {
        playersByMap = null;
        if (player.placed()) {
            game.joined(player);
            player.setInTransit(false);
        }
    }

    /** Deals with a player for whom its map has no place. A builder stays, or nobody could ever give the map a floor. */
    public void stranded(OnlinePlayer player) {
        if (!player.isOnMap() || (!player.peer().isBuilder() && player.turnBack())) {
            return;
        }
        String map = player.map().name();
        String reason = "map " + map + " has no free place to stand";
        if (player.peer().isBuilder()) {
            placed(player);
            player.tell(reason);
        } else if (placer.sendToStart(player)) {
            player.tell("There is no place for you on map " + map + ", so you are back at the start.");
        } else {
            player.peer().end(reason);
        }
    }

    public void interacted(OnlinePlayer player, SimEvent.Interacted event) {
        if (event.interaction() == Interaction.TARGET) {
            player.disclosure().select(event.subject());
        } else if (event.interaction() == Interaction.EXAMINE) {
            player.tell(ExamineText.of(event.subject(), player));
        }
    }

    public void takePortal(OnlinePlayer player, SimEvent.PortalTaken portal) {
        if (maps.findAddress(portal.map()) == null) {
            player.tell("This leads nowhere.");
            return;
        }
        if (maps.find(portal.map()) != null) {
            player.startTrip(portal.map());
        }
        player.actor().change(new ActorChange.Teleport(portal.map(), portal.target()));
    }

    /** Moves a player on, or logs it out, once its actor has left its map. */
    public void left(OnlinePlayer player) {
        playersByMap = null;
        placer.left(player);
    }

    /**
     * Sends each player this tick's message.
     *
     * @param asksGame whether game code decides what players see, so that all of it must run on the tick thread
     */
    public void send(long tick, boolean asksGame) {
        placer.endTick();
        if (playersByMap == null) {
            playersByMap = PlayersByMap.among(index.all());
        }
        List<RunningMap> watched = playersByMap.maps();
        List<OnlinePlayer> recipients = playersByMap.players();
        List<String> otherAddresses = maps.handOver().otherAddresses();
        if (asksGame) {
            watched.forEach(map -> prepare(map, tick));
            recipients.forEach(player -> send(player, tick, otherAddresses));
        } else {
            parallel.forEach(watched, RunningMap::simulationNanos, map -> prepare(map, tick));
            parallel.forEach(recipients, player -> SENDING_NANOS, player -> send(player, tick, otherAddresses));
        }
    }

    public void save() {
        parallel.forEach(index.all(), player -> SAVING_NANOS, player -> player.save(maps));
    }

    /** Tells the game that everyone has left, and saves them, as the server stops. */
    public void saveForTheLastTime() {
        placer.finishMapChanges();
        index.all().forEach(player -> player.setInTransit(maps.handOver().continuesAfterStop()));
        index.all().forEach(game::left);
        index.all().forEach(player -> PlayerIndex.logLeaving(player, "the server is stopping"));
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
        playersByMap = null;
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

    /** Whether anyone who is online has begun to play. */
    public boolean hasAnyBeenPlaced() {
        return index.all().stream().anyMatch(OnlinePlayer::hasBeenPlaced);
    }

    public boolean areAllGone() {
        return index.all().isEmpty() && logins.isEmpty() && !placer.hasLeavers();
    }

    public boolean areIdle() {
        return logins.isEmpty()
                && !placer.hasLeavers()
                && index.all().stream().allMatch(player -> player.peer().endReason() == null && player.isIdle());
    }

    /** Reads what concerns the player alone, and leaves the rest to the tick thread. In most ticks that is nothing. */
    private void receive(OnlinePlayer player, long tick) {
        List<Wire.ClientMessage> requests = new ArrayList<>(0);
        try {
            // Only messages that are there at the start are read, so a client that keeps sending cannot stall the tick.
            for (int left = player.peer().unreadCount(); left > 0; left--) {
                Wire.ClientMessage message = player.peer().poll(tick);
                if (message != null) {
                    player.readOwn(message, tick);
                    if (OnlinePlayer.hasRequests(message)) {
                        requests.add(message);
                    }
                }
            }
        } catch (RuntimeException e) {
            phase.whenSerial(() -> serve(player, requests, e, tick));
            return;
        }
        if (!requests.isEmpty() || player.hasWaitingCommands() || player.peer().endReason() != null) {
            phase.whenSerial(() -> serve(player, requests, null, tick));
        }
    }

    /** {@code failure} is what the message after these has caused, or null. */
    private void serve(
            OnlinePlayer player, List<Wire.ClientMessage> requests, @Nullable RuntimeException failure, long tick) {
        try {
            for (Wire.ClientMessage message : requests) {
                player.readRequests(message, game, tick);
                if (message.hasSignUp()) {
                    player.signUp(loginService, message.getSignUp().getPassword(), tick);
                }
            }
            if (failure != null) {
                drop(player, failure);
            } else if (player.peer().endReason() == null) {
                player.actIfReady(game, tick);
            }
        } catch (RuntimeException e) {
            drop(player, e);
        }
        if (player.peer().endReason() != null) {
            player.disclosure().sendAnswers();
            player.peer().close();
            player.actor().leave();
        }
    }

    private void prepare(RunningMap map, long tick) {
        try {
            map.running().prepareSending(tick);
        } catch (RuntimeException e) {
            phase.whenSerial(() -> index.all().stream()
                    .filter(player -> player.map().equals(map))
                    .forEach(player -> drop(player, e)));
        }
    }

    private void send(OnlinePlayer player, long tick, List<String> otherAddresses) {
        try {
            if (player.peer().endReason() == null) {
                player.actions().offer(game.actions(), tick);
                player.disclosure().send(tick, otherAddresses);
            }
        } catch (RuntimeException e) {
            phase.whenSerial(() -> drop(player, e));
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
}
