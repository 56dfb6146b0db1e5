package dev.terrace.cluster.internal.postgres;

import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.sql.Database;
import dev.terrace.world.TerraceException;

/**
 * One server's right to write a map. It lasts until another takes an epoch, or someone else replaces or deletes the stored map.
 */
record MapLease(MapAddress map, long epoch, long startTicks) {
    private static final String NODE_IS_LISTED = "EXISTS (SELECT FROM nodes WHERE id = ?)";

    /**
     * Takes the map from its former owner. A node that was removed while it was paused cannot, or it would evict the
     * new owner.
     */
    static MapLease take(ConnectionPool pool, MapAddress map, String nodeId) {
        // An owner that was paused in the middle of a commit would keep the row locked until it resumes.
        pool.scan(
                "SELECT pg_terminate_backend(pid) FROM owners JOIN pg_stat_activity ON backend_xid = owners.xmax WHERE map = ? AND "
                        + NODE_IS_LISTED,
                row -> {},
                map.name(),
                nodeId);
        long ticks = Math.max(ClusterClock.nowTicks(pool), ClusterClock.committedTicks(pool));
        Long epoch = pool.queryOne(
                """
            INSERT INTO owners (map, stored_map, ticks, node) SELECT ?, id, ?, ? FROM maps
            WHERE name = ? AND NOT EXISTS (SELECT FROM maps WHERE name = ? AND name != ?) AND %s
            ON CONFLICT (map) DO UPDATE
            SET stored_map = excluded.stored_map, ticks = excluded.ticks, node = excluded.node, epoch = DEFAULT,
                commits = 0
            RETURNING epoch""".formatted(NODE_IS_LISTED),
                row -> row.getLong(1),
                map.name(),
                ticks,
                nodeId,
                map.storedName(),
                map.name(),
                map.storedName(),
                nodeId);
        if (epoch == null) {
            throw pool.queryLong("SELECT count(*) FROM maps WHERE name = ?", map.storedName()) == 0
                    ? new NoSuchMapException(map.storedName())
                    : new TerraceException(
                            "this node is out of the cluster, or a stored map has the name " + map.name());
        }
        return new MapLease(map, epoch, ticks);
    }

    /**
     * Call it first in a transaction, which then commits before any later lease starts, or not at all.
     *
     * @param hasDeletedMap whether its holder has deleted the map itself, and so has only players and the like left to write
     * @return whether an import waits for its holder to stop
     */
    boolean hold(Database within, long clockTicks, boolean hasDeletedMap) {
        Boolean isPaused = within.queryOne(
                """
            UPDATE owners SET ticks = ?, commits = commits + 1 WHERE map = ? AND epoch = ?
            AND (? OR EXISTS (SELECT FROM maps WHERE id = stored_map FOR KEY SHARE))
            RETURNING %s""".formatted(PausedMaps.IS_PAUSED),
                row -> row.getBoolean(1),
                clockTicks,
                map.name(),
                epoch,
                hasDeletedMap,
                map.storedName());
        if (isPaused == null) {
            boolean isOwner =
                    within.queryLong("SELECT count(*) FROM owners WHERE map = ? AND epoch = ?", map.name(), epoch) > 0;
            throw isOwner
                    ? new MapReplacedException(map.name())
                    : new TerraceException("map " + map.name() + " has another owner now");
        }
        return isPaused;
    }

    /**
     * How many commits of this lease are stored, or -1 if it is over. A commit whose connection was lost may still be under
     * way, and this waits for it to end.
     */
    long storedCommits(Database within) {
        return within.queryLong(
                "SELECT coalesce((SELECT commits FROM owners WHERE map = ? AND epoch = ? FOR UPDATE), -1)",
                map.name(),
                epoch);
    }

    /** Notes that its holder will commit no more, so that no import waits for it. */
    void release(ConnectionPool pool) {
        pool.execute("UPDATE owners SET node = NULL WHERE map = ? AND epoch = ?", map.name(), epoch);
    }

    /** Waits for a stored map's commits and holds off later ones, so that a snapshot has all that was acknowledged. */
    static void awaitCommits(Database within, String storedName) {
        within.scan("SELECT FROM maps WHERE name = ? FOR UPDATE", row -> {}, storedName);
    }

    /** Closes an instance for good. Whoever logged out there will be put on the start map, unless it is opened again. */
    void closeInstance(ConnectionPool pool) {
        pool.transaction(within -> {
            if (within.tryToChange("DELETE FROM owners WHERE map = ? AND epoch = ?", map.name(), epoch)) {
                new PositionRows(within).fold(map.name());
                InstanceRows instances = new InstanceRows(within);
                instances.discardLateRequests(map.name());
                instances.releasePlayers(map.name());
                within.execute("DELETE FROM edits WHERE map = ?", map.name());
            }
        });
    }
}
