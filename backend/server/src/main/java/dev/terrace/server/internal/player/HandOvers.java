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
 * Players on their way to another server. One commit saves each and gives it into that server's keeping, so whichever
 * node dies when, the player is in one place, with all that it had there. Only then is its client sent on.
 */
final class HandOvers {
    /** {@code tryToFinish} sends the last answers, or returns false while some are still to come. */
    private record Leaver(Peer peer, Ticket ticket, MapAddress to, BooleanSupplier tryToFinish) {}

    private final Saver saver;
    private final PlayerHandOver cluster;
    private final List<Leaver> committing = new ArrayList<>();
    private final List<Leaver> committed = new ArrayList<>();

    HandOvers(Saver saver, PlayerHandOver cluster) {
        this.saver = saver;
        this.cluster = cluster;
    }

    void start(ActorState state, Peer peer, Ticket ticket, MapAddress to, BooleanSupplier tryToFinish) {
        Leaver leaver = new Leaver(peer, ticket, to, tryToFinish);
        peer.ignore();
        saver.write(new Write.Player(state));
        saver.write(new Write.HandOver(state.name(), to));
        committing.add(leaver);
        saver.whenDurable(() -> {
            if (committing.remove(leaver)) {
                committed.add(leaver);
            }
        });
    }

    void advance() {
        committed.removeIf(leaver -> {
            boolean finished = leaver.tryToFinish().getAsBoolean();
            if (finished) {
                cluster.sendOn(leaver.peer(), leaver.ticket(), leaver.to());
            }
            return finished;
        });
    }

    boolean isEmpty() {
        return committing.isEmpty() && committed.isEmpty();
    }

    Stream<Peer> peers() {
        return Stream.concat(committing.stream(), committed.stream()).map(Leaver::peer);
    }
}
