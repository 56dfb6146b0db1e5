package dev.terrace.server.internal.player;

import dev.terrace.server.internal.actor.ServerActor;
import dev.terrace.server.internal.cluster.MirroredMap;
import dev.terrace.server.internal.cluster.Ticket;
import dev.terrace.server.internal.connection.Peer;
import dev.terrace.server.internal.disclosure.Disclosure;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.map.RunningMaps;
import dev.terrace.server.internal.storage.Storage;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.folder.WorldSettings;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.actor.ActorChange;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.space.CellPos;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Puts players on their maps as they come in and move on, and hands them over if another server runs the map. */
final class PlayerPlacer {
    /** No map has this name, so a player who is sent there goes to the start map's spawn, whichever server knows that. */
    private static final String NO_MAP = "";

    private final PlayerIndex index;
    private final RunningMaps maps;
    private final WorldSettings settings;
    private final Storage storage;
    private final PlayerListener game;
    private final HandOvers handOvers;

    /** The players who are bound for another server. They are handed over at the end of the tick, when no loop is going through the players. */
    private final Set<OnlinePlayer> outbound = new LinkedHashSet<>();

    PlayerPlacer(PlayerIndex index, RunningMaps maps, WorldSettings settings, Storage storage, PlayerListener game) {
        this.index = index;
        this.maps = maps;
        this.settings = settings;
        this.storage = storage;
        this.game = game;
        handOvers = new HandOvers(storage.saver(), maps.handOver());
    }

    /** Takes someone who has logged in, with its saved player if it has one. */
    void admit(Peer peer, Ticket ticket, Optional<ActorState> saved) {
        MapAddress own = maps.handOver().ownMap();
        RunningMap home = own == null ? maps.start() : maps.find(own.name());
        if (home == null) {
            // The map has just closed. Once this server has stopped, the player belongs to its successor or the start
            // map.
            maps.handOver().sendOn(peer, ticket, null);
            return;
        }
        boolean wasOffline = ticket.stage() == Ticket.Stage.LOGGED_IN;
        ActorState stored = saved.map(player -> maps.withoutEndedAdmissions(player, wasOffline))
                .orElseGet(() -> ActorState.newcomer(
                        ticket.pass().name(), home.name(), home.definition().spawn()));
        // A server that runs the whole world lets the game hear of a map that is gone, since the game may open it
        // again. One that runs a single map owns the player by now, and so puts it on that map.
        ActorState state = own == null ? stored : onSomeMap(stored, home.name());
        try {
            enter(peer, ticket, wasOffline ? game.arriving(state, saved.isEmpty()) : state);
        } catch (TerraceException e) {
            peer.end(String.valueOf(e.getMessage()));
            peer.close();
        }
    }

    /** Decides what becomes of a player whose map has let it go: it moves on, or it logs out. */
    void left(OnlinePlayer player) {
        player.dropCommands();
        if (player.peer().endReason() == null || runsElsewhere(player.actor().mapName())) {
            place(player);
            return;
        }
        game.left(player);
        index.remove(player);
        if (runsElsewhere(player.actor().mapName())) {
            // The game has moved it on hearing that it left.
            handOver(player);
        } else {
            player.save(maps);
            player.peer().close();
        }
    }

    /** Sends a player to the start map's spawn. Returns false if it is on that map already. */
    boolean sendToStart(OnlinePlayer player) {
        if (player.map().name().equals(maps.startName())) {
            return false;
        }
        player.actor().change(new ActorChange.Teleport(NO_MAP, CellPos.ORIGIN));
        return true;
    }

    void rescueFrom(RunningMap stopped) {
        index.all().stream()
                .filter(player -> player.map().equals(stopped) && !outbound.contains(player))
                .forEach(this::moveOnAtOnce);
    }

    void endTick() {
        letOutboundGo();
        handOvers.advance();
    }

    /** Completes every change of maps at once, as there will be no more ticks. */
    void finishMapChanges() {
        index.all().stream()
                .filter(player -> !player.actor()
                        .stateAfterChanges()
                        .map()
                        .equals(player.actor().mapName()))
                .forEach(this::moveOnAtOnce);
        letOutboundGo();
    }

    void sendAllOn() {
        handOvers.advance();
        for (OnlinePlayer player : index.all()) {
            player.disclosure().sendAnswers();
            index.remove(player);
            maps.handOver()
                    .sendOn(player.peer(), player.ticket(), maps.handOver().ownMap());
        }
    }

    /** The connections of the players who have been handed over, and whose clients have not been sent on yet. */
    Stream<Peer> leavers() {
        return handOvers.peers();
    }

    boolean hasLeavers() {
        return !handOvers.isEmpty();
    }

    private void enter(Peer peer, Ticket ticket, ActorState state) {
        if (runsElsewhere(state.map())) {
            Ticket accepted = new Ticket(ticket.pass(), Ticket.Stage.ACCEPTED, ticket.heard());
            handOver(state, peer, accepted, () -> true);
            return;
        }
        Disclosure disclosure = new Disclosure(peer, settings, storage);
        OnlinePlayer player = new OnlinePlayer(state, maps.newActorId(), peer, ticket, disclosure, storage);
        place(player);
        index.add(player);
        game.admitted(player);
    }

    private void moveOnAtOnce(OnlinePlayer player) {
        player.actor().detach();
        player.dropCommands();
        place(player);
    }

    /** Puts a player who is on no map on the one that its state names, or on its way there. */
    private void place(OnlinePlayer player) {
        ServerActor actor = player.actor();
        if (runsElsewhere(actor.mapName())) {
            if (!actor.mapName().equals(NO_MAP) && maps.findAddress(actor.mapName()) == null) {
                // The game may open another instance of that name before the player has left.
                actor.change(toRemoteStart());
            }
            outbound.add(player);
            return;
        }
        if (maps.find(actor.mapName()) == null) {
            actor.change(new ActorChange.Teleport(
                    maps.startName(), maps.start().definition().spawn()));
        }
        RunningMap map = maps.get(actor.mapName());
        map.noteVisitor(actor.name());
        player.enter(map);
    }

    private ActorChange toRemoteStart() {
        MirroredMap start = maps.deployment().mirror().latest().maps().get(maps.startName());
        return start == null
                ? new ActorChange.Teleport(NO_MAP, CellPos.ORIGIN)
                : new ActorChange.Teleport(maps.startName(), start.definition().spawn());
    }

    private void letOutboundGo() {
        while (!outbound.isEmpty()) {
            OnlinePlayer player = outbound.iterator().next();
            outbound.remove(player);
            // The game may have sent it somewhere else meanwhile.
            if (!runsElsewhere(player.actor().mapName())) {
                place(player);
                continue;
            }
            player.setInTransit(player.peer().endReason() == null);
            game.left(player);
            index.remove(player);
            handOver(player);
        }
    }

    private void handOver(OnlinePlayer player) {
        handOver(player.actor().state(), player.peer(), player.ticket(), player::tryToFinish);
    }

    private void handOver(ActorState state, Peer peer, Ticket ticket, BooleanSupplier tryToFinish) {
        MapAddress to = addressFor(state.map());
        game.handingOverTo(to.name());
        handOvers.start(state, peer, ticket, to, tryToFinish);
    }

    private boolean runsElsewhere(String map) {
        return maps.find(addressFor(map).name()) == null;
    }

    /** The map that takes a player who is bound for this one. If it is gone, that is the start map. */
    private MapAddress addressFor(String map) {
        return Objects.requireNonNullElse(maps.findAddress(map), MapAddress.ofStored(maps.startName()));
    }

    private ActorState onSomeMap(ActorState state, String otherwise) {
        return maps.find(state.map()) != null
                ? state
                : state.movedTo(otherwise, maps.get(otherwise).definition().spawn());
    }
}
