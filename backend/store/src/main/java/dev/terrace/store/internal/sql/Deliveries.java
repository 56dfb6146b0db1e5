package dev.terrace.store.internal.sql;

import dev.terrace.store.internal.Delivery;
import dev.terrace.store.internal.Write;
import dev.terrace.world.internal.NameKeys;
import dev.terrace.world.map.Property;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The rows of the values that wait for players. Any server adds one, and only the player's own takes it. */
record Deliveries(Database database) {
    /**
     * Selects the rows for a player, given its name's key and its name. Only a world of format 1 can have several players
     * with one key, and there each gets what was sent to its own spelling.
     */
    private static final String FOR_PLAYER = """
            WHERE name_key = ? AND set_aside = 0
            AND (addressee = ? OR NOT EXISTS (SELECT 1 FROM players WHERE name = addressee)) ORDER BY id LIMIT ?""";

    static void migrate(Database database, Dialect dialect) {
        dialect.define(database, """
                CREATE TABLE deliveries (
                    id TEXT COLLATE BINARY PRIMARY KEY, name_key TEXT NOT NULL, addressee TEXT NOT NULL,
                    value TEXT NOT NULL, set_aside INTEGER NOT NULL, checksum INTEGER NOT NULL) STRICT;
                CREATE INDEX deliveries_by_name ON deliveries (name_key, set_aside, id)""");
    }

    void apply(Write.Deliver write) {
        Delivery delivery = write.delivery();
        if (write.state() == Delivery.State.TAKEN) {
            database.execute("DELETE FROM deliveries WHERE id = ?", delivery.id());
        } else {
            Table.DELIVERIES.put(
                    database,
                    delivery.id(),
                    NameKeys.of(delivery.addressee()),
                    delivery.addressee(),
                    SqlStore.JSON.write(delivery.value()),
                    write.state() == Delivery.State.SET_ASIDE ? 1 : 0);
        }
    }

    /** See {@link WorldStore#deliveries}. */
    Map<String, List<Delivery>> waitingFor(List<String> players, int limit) {
        Set<String> keysWithRows = new HashSet<>();
        KeyBatches.forEach(
                players.stream().map(NameKeys::of).toList(),
                (among, batch) -> keysWithRows.addAll(database.query(
                        "SELECT DISTINCT name_key FROM deliveries WHERE set_aside = 0 AND name_key " + among,
                        row -> row.getString(1),
                        batch.toArray())));
        Map<String, List<Delivery>> found = new LinkedHashMap<>();
        Set<String> ids = new HashSet<>();
        for (String player : players) {
            String key = NameKeys.of(player);
            if (ids.size() < limit && keysWithRows.contains(key)) {
                List<Delivery> own =
                        Table.DELIVERIES.queryIntact(database, FOR_PLAYER, this::read, key, player, limit - ids.size());
                // A third spelling of a name matches each of two players who share it, and only one may get the value.
                own.removeIf(delivery -> !ids.add(delivery.id()));
                found.put(player, own);
            }
        }
        return found;
    }

    /** The update is conditional, so that it cannot bring back a row that another server has meanwhile taken. */
    void redeliver(String player) {
        Table.DELIVERIES
                .queryIntact(
                        database,
                        "WHERE name_key = ? AND set_aside = 1 ORDER BY id",
                        row -> Map.entry(
                                row.getString(1),
                                Table.DELIVERIES.checksumOf(
                                        row.getString(1), row.getString(2), row.getString(3), row.getString(4), 0)),
                        NameKeys.of(player))
                .forEach(row -> database.execute(
                        "UPDATE deliveries SET set_aside = 0, checksum = ? WHERE id = ? AND set_aside = 1",
                        row.getValue(),
                        row.getKey()));
    }

    private Delivery read(ResultSet row) throws SQLException {
        return new Delivery(
                row.getString(1),
                row.getString(3),
                SqlStore.JSON.read(row.getString(4), Property.class, database.name() + ": a delivery"));
    }
}
