package dev.terrace.cluster.internal.postgres;

import static java.util.Objects.requireNonNull;

import dev.terrace.store.internal.sql.Database;
import dev.terrace.store.internal.sql.SqlStore;
import dev.terrace.store.internal.sql.Table;
import dev.terrace.world.internal.PlainText;
import dev.terrace.world.internal.actor.ActorState;
import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One row for each map, with the positions of the players who have only moved since their own rows were written. A
 * player's state is its row, under the position that applies to it.
 */
record PositionRows(Database database) {
    private static final Logger LOG = LoggerFactory.getLogger(PositionRows.class);

    private record PlayerRow(ActorState state, int checksum) {}

    /** A player with its position applied. */
    private record Moved(ActorState state, long rowChecksum) {}

    void put(String map, List<PackedPosition> positions, long tick) {
        if (positions.isEmpty()) {
            database.execute("DELETE FROM positions WHERE map = ?", map);
        } else {
            database.execute(
                    "INSERT INTO positions VALUES (?, ?) ON CONFLICT (map) DO UPDATE SET packed = excluded.packed",
                    map,
                    PackedPosition.pack(positions, tick));
        }
    }

    /** Throws a {@link TerraceException} if its row is damaged. */
    @Nullable
    ActorState player(String name) {
        PlayerRow row = find(name);
        if (row == null) {
            return null;
        }
        for (PackedPosition position : of(row.state().map())) {
            if (position.player().equals(name) && position.rowChecksum() == row.checksum()) {
                return position.applyTo(row.state());
            }
        }
        // A commit between the two reads may have moved its position into its row.
        return Objects.requireNonNullElse(find(name), row).state();
    }

    /** The players of all maps whose rows are behind their positions. */
    List<ActorState> movedPlayers() {
        return database.query("SELECT map FROM positions", row -> row.getString(1)).stream()
                .flatMap(map -> movedOn(map).stream())
                .map(Moved::state)
                .toList();
    }

    /** Writes a map's positions into their players' rows, apart from any that another map has written since. */
    void fold(String map) {
        for (Moved moved : movedOn(map)) {
            String name = moved.state().name();
            String json = SqlStore.JSON.write(moved.state());
            database.execute(
                    "UPDATE players SET player = ?, checksum = ? WHERE name = ? AND checksum = ?",
                    json,
                    Table.PLAYERS.checksumOf(name, json),
                    name,
                    moved.rowChecksum());
        }
        put(map, List.of(), 0);
    }

    private List<Moved> movedOn(String map) {
        Map<String, PackedPosition> positions = new HashMap<>();
        of(map).forEach(position -> positions.put(position.player(), position));
        if (positions.isEmpty()) {
            return List.of();
        }
        return Table.PLAYERS
                .queryIntact(
                        database,
                        "WHERE name = ANY (?)",
                        row -> {
                            PackedPosition position = requireNonNull(positions.get(row.getString(1)));
                            long checksum = row.getLong(3);
                            return position.rowChecksum() == (int) checksum
                                    ? Optional.of(
                                            new Moved(position.applyTo(read(row).state()), checksum))
                                    : Optional.<Moved>empty();
                        },
                        (Object) positions.keySet().toArray(String[]::new))
                .stream()
                .flatMap(Optional::stream)
                .toList();
    }

    /** A damaged row counts as empty, or it would keep its map from running and all its players out. */
    private List<PackedPosition> of(String map) {
        byte[] packed = database.queryOne("SELECT packed FROM positions WHERE map = ?", row -> row.getBytes(1), map);
        try {
            return packed == null ? List.of() : PackedPosition.unpack(packed);
        } catch (IOException | RuntimeException damaged) {
            LOG.error(
                    "The positions on map {} are damaged, so its players are where their own rows say",
                    PlainText.of(map));
            return List.of();
        }
    }

    private @Nullable PlayerRow find(String name) {
        return Table.PLAYERS.find(database, this::read, name);
    }

    private PlayerRow read(ResultSet row) throws SQLException {
        return new PlayerRow(
                SqlStore.JSON.read(
                        row.getString(2), ActorState.class, database.name() + ": player " + row.getString(1)),
                (int) row.getLong(3));
    }
}
