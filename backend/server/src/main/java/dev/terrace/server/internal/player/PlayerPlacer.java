package dev.terrace.server.internal.player;

import dev.terrace.server.internal.cluster.Ticket;
import dev.terrace.server.internal.connection.Peer;
import dev.terrace.server.internal.disclosure.Disclosure;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.map.RunningMaps;
import dev.terrace.server.internal.storage.Storage;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.folder.WorldSettings;
import dev.terrace.world.TerraceException;
import dev.terrace.world.actor.SavedPlayer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts players on their maps as they come in and move on, and hands them over if another server runs the map. */
final class PlayerPlacer {
    private final PlayerIndex index;
    private final RunningMaps maps;
    private final WorldSettings settings;
    private final Storage storage;
    private final PlayerListener hooks;
    private final HandOvers handOvers;

    /** Bound for another server. They are let go at the end of the tick, when no loop is going through the players. */
    private final Set<OnlinePlayer> outbound = new LinkedHashSet<>();

    PlayerPlacer(PlayerIndex index, RunningMaps maps, WorldSettings settings, Storage storage, PlayerListener hooks) {
        this.index = index;
        this.maps = maps;
        this.settings = settings;
        this.storage = storage;
        this.hooks = hooks;
        handOvers = new HandOvers(storage.saver(), maps.handOver());
    }

    /** Takes someone who has logged in, with its saved player if it has one. */
    void admit(Peer peer, Ticket ticket, Optional<SavedPlayer> saved) {
        MapAddress own = maps.handOver().ownMap();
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

    /** A map has let go of a player's actor, which moves on or logs out. */
    void left(OnlinePlayer player, SavedPlayer state) {
        SavedPlayer next = player.left(state);
        if (player.peer().endReason() == null || distantMapOf(next) != null) {
            place(player, next);
            return;
        }
        hooks.left(player);
        player.save(maps);
        player.peer().close();
        index.remove(player);
    }

    void rescueFrom(RunningMap stopped) {
        for (OnlinePlayer player : index.all()) {
            if (player.map().equals(stopped) && !outbound.contains(player)) {
                place(player, player.rescue());
            }
        }
    }

    void endTick() {
        letOutboundGo();
        handOvers.advance();
    }

    /** Ends every journey at once, as there will be no more ticks. */
    void cutJourneysShort() {
        index.all().stream().filter(OnlinePlayer::isSettingOut).forEach(player -> place(player, player.cutShort()));
        letOutboundGo();
    }

    void sendAllOn() {
        handOvers.advance();
        for (OnlinePlayer player : List.copyOf(index.all())) {
            player.disclosure().sendAnswers();
            index.remove(player);
            maps.handOver()
                    .sendOn(player.peer(), player.ticket(), maps.handOver().ownMap());
        }
    }

    /** The connections of those who are out of this server, and not yet sent on. */
    Stream<Peer> leavers() {
        return handOvers.peers();
    }

    boolean hasLeavers() {
        return !handOvers.isEmpty();
    }

    private void enter(Peer peer, Ticket ticket, SavedPlayer wanted) {
        MapAddress distant = distantMapOf(wanted);
        if (distant != null) {
            handOvers.start(wanted, peer, new Ticket(ticket.pass(), Ticket.Stage.ACCEPTED), distant, () -> true);
            return;
        }
        SavedPlayer state = onSomeMap(wanted, maps.startName());
        RunningMap map = maps.get(state.map());
        Disclosure disclosure = new Disclosure(peer, settings, storage);
        OnlinePlayer player =
                new OnlinePlayer(state, maps.newActorId(), peer, ticket, map, disclosure, storage.saver());
        index.add(player);
        player.join(map, state);
        hooks.admitted(player);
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
            index.remove(player);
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
}
