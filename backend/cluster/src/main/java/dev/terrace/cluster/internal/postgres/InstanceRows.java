package dev.terrace.cluster.internal.postgres;

import dev.terrace.server.internal.cluster.MapRequest;
import dev.terrace.server.internal.cluster.RequestCodec;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.sql.Database;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Tells which instances are open. One is open from when the request to open it is queued, and then for as long as it has a
 * row in {@code owners}. Other servers hear of its end a moment late, so what they still send must not start it again.
 */
record InstanceRows(Database database) {
    private static final String OPEN = RequestCodec.encode(new MapRequest.OpenInstance());
    private static final String DROP = RequestCodec.encode(new MapRequest.DropInstance());
    private static final String ENDED = RequestCodec.encode(new MapRequest.InstanceEnded());

    /**
     * Those that have committed since a tick, by name, unless they have closed or been asked to. After an import of its
     * template, an instance's row in {@code owners} names the old map until it runs again, but what it has left names the new.
     */
    List<MapAddress> runningSince(long tick) {
        return database.query("""
                SELECT map, name FROM owners LEFT JOIN moving_maps USING (map)
                JOIN maps ON maps.id = coalesce(moving_maps.stored_map, owners.stored_map) WHERE map != name AND ticks > ?
                AND NOT EXISTS (SELECT FROM queued_requests WHERE map_name = map AND request IN (?, ?)) ORDER BY map""", row -> new MapAddress(row.getString(1), row.getString(2)), tick, DROP, ENDED);
    }

    /** A row of {@code owners} gets its number as it is inserted, and a new epoch leaves that as it is. */
    Map<String, Long> openings() {
        Map<String, Long> openings = new HashMap<>();
        database.scan(
                "SELECT map, opening FROM owners JOIN maps ON id = stored_map WHERE map != name",
                row -> openings.put(row.getString(1), row.getLong(2)));
        return openings;
    }

    boolean hasOwner(String name) {
        return exists("SELECT FROM owners WHERE map = ?", name);
    }

    boolean isOpening(MapAddress instance) {
        return exists(
                "SELECT FROM queued_requests WHERE map_name = ? AND stored_name = ? AND request = ?",
                instance.name(),
                instance.storedName(),
                OPEN);
    }

    /** Whether it has closed, and its server has not cleared up after it. */
    boolean hasEnded(String name) {
        return exists("SELECT FROM queued_requests WHERE map_name = ? AND request = ?", name, ENDED);
    }

    boolean hasWork(String name) {
        return exists(
                "SELECT FROM queued_requests WHERE map_name = ? UNION ALL SELECT FROM moving_maps WHERE map = ?",
                name,
                name);
    }

    /** Unless an instance has an owner, removes the requests that were meant for an earlier one of its name. */
    void discardLateRequests(String name) {
        database.execute("""
                DELETE FROM queued_requests late WHERE map_name = ? AND map_name != stored_name
                AND NOT EXISTS (SELECT FROM owners WHERE map = late.map_name)
                AND (request = ? OR NOT EXISTS (
                    SELECT FROM queued_requests WHERE map_name = late.map_name AND request = ? AND id <= late.id))""", name, ENDED, OPEN);
    }

    /** Lets go of the players whose instance of this name neither runs nor is about to. They will be put on the start map. */
    void releasePlayers(String name) {
        database.execute("""
                DELETE FROM keepers WHERE map = ? AND map != stored_map
                AND NOT EXISTS (
                    SELECT FROM owners JOIN maps ON id = owners.stored_map
                    WHERE owners.map = keepers.map AND name = keepers.stored_map)
                AND NOT EXISTS (
                    SELECT FROM queued_requests
                    WHERE map_name = keepers.map AND stored_name = keepers.stored_map AND request = ?)""", name, OPEN);
    }

    /**
     * Ends any instance whose name an import gives to a stored map. Its server can write nothing more, and its players
     * belong to that map when they come back.
     */
    void giveWayTo(String name) {
        database.execute("DELETE FROM owners USING maps WHERE map = ? AND id = stored_map AND name != map", name);
        database.execute("DELETE FROM moving_maps USING maps WHERE map = ? AND id = stored_map AND name != map", name);
        database.execute("DELETE FROM queued_requests WHERE map_name = ? AND stored_name != map_name", name);
        database.execute("DELETE FROM keepers WHERE map = ? AND stored_map != map", name);
    }

    private boolean exists(String query, Object... values) {
        return database.query("SELECT EXISTS (" + query + ")", row -> row.getBoolean(1), values)
                .get(0);
    }
}
