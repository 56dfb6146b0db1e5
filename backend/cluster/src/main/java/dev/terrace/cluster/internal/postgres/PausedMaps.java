package dev.terrace.cluster.internal.postgres;

import dev.terrace.cluster.internal.ClusterLimits;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.sql.Database;
import dev.terrace.world.TerraceException;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * The stored maps that an import wants stopped, with their instances. Each row names the import's transaction and holds only
 * while that is in progress, so a pause ends with the swap's commit, and also with an importer that has died. The
 * deletion of a map counts as an import here.
 */
record PausedMaps(ConnectionPool pool) {
    private static final String LASTS = "coalesce(txid_status(importer) = 'in progress', false)";

    /** Whether the stored map whose name is the parameter is paused. */
    static final String IS_PAUSED = "EXISTS (SELECT FROM paused_maps WHERE paused_maps.map = ? AND " + LASTS + ")";

    private static final String OWNERS_FOR_IMPORTER =
            "paused_maps JOIN maps ON name = paused_maps.map AND importer = ? JOIN owners ON stored_map = maps.id";
    private static final long LOOK_INTERVAL_MILLIS = 50;

    /**
     * Asks the servers of these maps and of their instances to stop, and waits for their last commits, though not for ever. None
     * starts again until the transaction {@code swap} has ended.
     */
    void pause(Database swap, List<String> names) {
        // An importer that is paused or cut off keeps its connection, and would keep the maps down with it.
        swap.scan(
                "SELECT set_config('idle_in_transaction_session_timeout', ?, true)",
                row -> {},
                ClusterLimits.SILENT_IMPORT_SECONDS + "s");
        long importer = swap.queryLong("SELECT txid_current()");
        // The servers must see these rows before the swap commits, so they go through another connection.
        pool.execute("DELETE FROM paused_maps WHERE NOT " + LASTS
                + " AND NOT (was_running AND map IN (SELECT name FROM maps WHERE name IS NOT NULL))");
        pool.execute("""
            INSERT INTO paused_maps SELECT name, ?, EXISTS (SELECT FROM owners WHERE map = name AND node IS NOT NULL)
            FROM maps WHERE name = ANY (?)""", importer, names.toArray(String[]::new));
        awaitStops(importer);
        // An owner that was paused in the middle of a commit would hold the swap up until it resumes.
        pool.scan(
                "SELECT pg_terminate_backend(pid) FROM " + OWNERS_FOR_IMPORTER
                        + " JOIN pg_stat_activity ON backend_xid = owners.xmax",
                row -> {},
                importer);
    }

    boolean isPaused(MapAddress map) {
        return pool.query("SELECT " + IS_PAUSED, row -> row.getBoolean(1), map.storedName())
                .get(0);
    }

    /** The stored maps that were running when a pause began, and have not started since it ended. */
    List<MapAddress> dueToStart() {
        return pool.query(
                "SELECT name FROM paused_maps JOIN maps ON name = map WHERE was_running AND NOT " + LASTS,
                row -> MapAddress.ofStored(row.getString(1)));
    }

    void noteStartOf(MapAddress map) {
        pool.execute("DELETE FROM paused_maps WHERE map = ? AND NOT " + LASTS, map.name());
    }

    private void awaitStops(long importer) {
        long deadlineNanos = System.nanoTime() + TimeUnit.SECONDS.toNanos(ClusterLimits.MAP_STOP_SECONDS);
        String running = "SELECT count(*) FROM " + OWNERS_FOR_IMPORTER
                + " JOIN nodes ON nodes.id = owners.node WHERE seen > " + NodeHeartbeats.LATELY;
        while (pool.queryLong(running, importer) > 0 && System.nanoTime() - deadlineNanos < 0) {
            try {
                Thread.sleep(LOOK_INTERVAL_MILLIS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new TerraceException(pool.name() + ": the import was interrupted, and has changed nothing", e);
            }
        }
    }
}
