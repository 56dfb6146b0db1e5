package dev.terrace.bench.internal.crowd;

import dev.terrace.bench.internal.crowd.load.CrowdField;
import dev.terrace.protocol.internal.MessageParser;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.game.Player;
import dev.terrace.world.TerraceException;
import dev.terrace.world.space.Point;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.List;

/** Holds what each client is told of projectiles against the aims that the clients have sent. */
final class ShotChecker implements ClientCrowd.Watcher {
    /** This leaves room for the steps that shooter and witness take while the aim is on its way. */
    private static final int NEARBY_SUBUNITS = (CrowdField.VIEW_RADIUS_CELLS - 5) * Point.SUBUNITS_PER_CELL;

    private static final class Tally {
        final Player player;
        final IntSet inFlight = new IntOpenHashSet();

        /** A shot may come into sight more than once. */
        final IntSet ownSequences = new IntOpenHashSet();

        int aims;
        int aimsNearby;

        int starts;

        Tally(Player player) {
            this.player = player;
        }
    }

    private List<Tally> tallies = List.of();

    /** Starts to count for these players, who are in the order of their clients. */
    void open(List<Player> players) {
        tallies = players.stream().map(Tally::new).toList();
    }

    @Override
    public void afterTick(List<RelayedMessage> toClients, List<RelayedMessage> toServer) {
        if (tallies.isEmpty()) {
            return;
        }
        toClients.forEach(message -> read(tallies.get(message.client()), MessageParser.fromServer(message.bytes())));
        List<Point> places =
                tallies.stream().map(tally -> tally.player.centre()).toList();
        for (RelayedMessage message : toServer) {
            MessageParser.fromClient(message.bytes()).getCommandsList().stream()
                    .filter(Wire.Command::hasAim)
                    .forEach(aim -> countAim(message.client(), places));
        }
    }

    int aims() {
        return tallies.stream().mapToInt(tally -> tally.aims).sum();
    }

    /** How many times a projectile has come into a client's sight. */
    int starts() {
        return tallies.stream().mapToInt(tally -> tally.starts).sum();
    }

    /** Throws unless each client was told of each of its own shots, of as many as were fired nearby, and of the end of all. */
    void check() {
        for (Tally tally : tallies) {
            if (tally.ownSequences.size() != tally.aims
                    || tally.starts < tally.aimsNearby
                    || !tally.inFlight.isEmpty()) {
                throw new TerraceException(
                        "%s was told of %s of its %s shots, of %s in all with %s fired nearby, and of no end for %s"
                                .formatted(
                                        tally.player.name(),
                                        tally.ownSequences.size(),
                                        tally.aims,
                                        tally.starts,
                                        tally.aimsNearby,
                                        tally.inFlight.size()));
            }
        }
    }

    private void countAim(int shooter, List<Point> places) {
        tallies.get(shooter).aims++;
        for (int witness = 0; witness < places.size(); witness++) {
            tallies.get(witness).aimsNearby +=
                    places.get(witness).distanceTo(places.get(shooter)) <= NEARBY_SUBUNITS ? 1 : 0;
        }
    }

    private static void read(Tally tally, Wire.ServerMessage message) {
        for (Wire.ProjectileStart start : message.getProjectileStartsList()) {
            tally.inFlight.add(start.getId());
            tally.starts++;
            if (start.getSequence() != 0) {
                tally.ownSequences.add(start.getSequence());
            }
        }
        for (Wire.ProjectileEnd end : message.getProjectileEndsList()) {
            if (!tally.inFlight.remove(end.getId())) {
                throw new TerraceException(
                        tally.player.name() + " was told of the end of a projectile that it did not hold");
            }
        }
    }
}
