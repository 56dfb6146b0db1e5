package dev.terrace.server.internal.player;

import dev.terrace.server.internal.cluster.PlayerHandOver;
import dev.terrace.server.internal.cluster.Ticket;
import dev.terrace.server.internal.connection.Peer;
import dev.terrace.server.internal.storage.Saver;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.Write;
import dev.terrace.world.internal.actor.ActorState;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/**
 * Players on their way to another server. One commit both saves a player and makes that server its owner, so a node can
 * die at any moment and leave the player whole on exactly one map. The client is sent on only after that commit.
 */
final class HandOvers {
    /** {@code tryToFinish} sends the last answers, or returns false while some are still to come. */
    private record Departure(Peer peer, Ticket ticket, MapAddress to, BooleanSupplier tryToFinish) {}

    private final Saver saver;
    private final PlayerHandOver cluster;
    private final List<Departure> committing = new ArrayList<>();
    private final List<Departure> committed = new ArrayList<>();

    HandOvers(Saver saver, PlayerHandOver cluster) {
        this.saver = saver;
        this.cluster = cluster;
    }

    void start(ActorState state, Peer peer, Ticket ticket, MapAddress to, BooleanSupplier tryToFinish) {
        Departure departure = new Departure(peer, ticket, to, tryToFinish);
        peer.ignore();
        saver.write(new Write.Player(state));
        saver.write(new Write.HandOver(state.name(), to));
        committing.add(departure);
        saver.whenDurable(() -> {
            if (committing.remove(departure)) {
                committed.add(departure);
            }
        });
    }

    void advance() {
        committed.removeIf(departure -> {
            boolean finished = departure.tryToFinish().getAsBoolean();
            if (finished) {
                cluster.sendOn(departure.peer(), departure.ticket(), departure.to());
            }
            return finished;
        });
    }

    boolean isEmpty() {
        return committing.isEmpty() && committed.isEmpty();
    }

    Stream<Peer> peers() {
        return Stream.concat(committing.stream(), committed.stream()).map(Departure::peer);
    }
}
