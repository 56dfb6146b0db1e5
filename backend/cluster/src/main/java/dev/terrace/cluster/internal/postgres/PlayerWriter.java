package dev.terrace.cluster.internal.postgres;

import dev.terrace.cluster.internal.ClusterLimits;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.store.internal.Write;
import dev.terrace.store.internal.sql.Database;
import dev.terrace.store.internal.sql.SqlStore;
import dev.terrace.store.internal.sql.Table;
import dev.terrace.world.internal.actor.ActorState;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Writes the players of one run of a map. Those who have only moved go into the map's one {@linkplain PositionRows row of
 * positions}, in the same commit in which they would have gone into rows of their own. One commit at a time may call it,
 * and none after one has failed.
 */
final class PlayerWriter {
    private static final int PACKED_TICKS = ClusterLimits.PACKED_POSITION_SECONDS * ServerLimits.TICKS_PER_SECOND;
    private static final int REMEMBERED_TICKS = ClusterLimits.REMEMBERED_PLAYER_SECONDS * ServerLimits.TICKS_PER_SECOND;

    /**
     * A player whose row this run has written.
     *
     * @param position null unless the player has moved since
     * @param tick that of its last change
     */
    private record Written(
            ActorState row, int checksum, @Nullable PackedPosition position, long tick) {}

    private final String map;
    private final Map<String, Written> players = new LinkedHashMap<>();
    private boolean started;
    private boolean positionsChanged;

    PlayerWriter(String map) {
        this.map = map;
    }

    /** Makes the writes of players among these, and returns all that are left to make. */
    List<Write> write(Database within, long tick, Collection<Write> writes) {
        // A change of structure may rewrite players' rows, so these must be whole, and keep their place in the order.
        boolean restructures = writes.stream().anyMatch(Write.Structural.class::isInstance);
        if (!started || restructures) {
            started = true;
            players.clear();
            new PositionRows(within).fold(map);
        }
        if (restructures) {
            return List.copyOf(writes);
        }
        List<Write> others = new ArrayList<>();
        Set<String> leaving = new HashSet<>();
        for (Write write : writes) {
            if (write instanceof Write.Player changed) {
                write(within, changed.player(), tick);
            } else {
                others.add(write);
            }
            if (write instanceof Write.HandOver handOver) {
                leaving.add(handOver.player());
            }
        }
        unpackStillAndLeaving(within, leaving, tick);
        if (positionsChanged) {
            positionsChanged = false;
            new PositionRows(within)
                    .put(
                            map,
                            players.values().stream()
                                    .map(Written::position)
                                    .filter(Objects::nonNull)
                                    .toList(),
                            tick);
        }
        return others;
    }

    private void write(Database within, ActorState player, long tick) {
        Written before = players.get(player.name());
        if (before != null && player.map().equals(map)) {
            PackedPosition position = PackedPosition.of(player, before.checksum());
            if (position.applyTo(before.row()).equals(player)) {
                players.put(player.name(), new Written(before.row(), before.checksum(), position, tick));
                positionsChanged = true;
                return;
            }
        }
        writeRow(within, player, tick);
    }

    private void unpackStillAndLeaving(Database within, Set<String> leaving, long tick) {
        for (Written player : List.copyOf(players.values())) {
            PackedPosition position = player.position();
            if (position != null && (leaving.contains(position.player()) || tick - player.tick() >= PACKED_TICKS)) {
                writeRow(within, position.applyTo(player.row()), tick);
            }
        }
        players.keySet().removeAll(leaving);
        players.values().removeIf(player -> tick - player.tick() >= REMEMBERED_TICKS);
    }

    private void writeRow(Database within, ActorState player, long tick) {
        String json = SqlStore.JSON.write(player);
        Table.PLAYERS.put(within, player.name(), json);
        int checksum = (int) Table.PLAYERS.checksumOf(player.name(), json);
        Written before = players.put(player.name(), new Written(player, checksum, null, tick));
        positionsChanged |= before != null && before.position() != null;
    }
}
