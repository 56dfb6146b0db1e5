package dev.terrace.cluster.internal.postgres;

import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.store.internal.sql.Database;
import dev.terrace.store.internal.sql.StoredClock;

/** The world's clock. It follows the database's, from when the first node starts, so that all maps share it. */
final class ClusterClock {

    private ClusterClock() {}

    static long nowTicks(Database database) {
        return database.queryLong(
                "SELECT greatest(ticks + (extract(epoch FROM clock_timestamp() - running_since) * ?)::bigint, ticks) FROM clock",
                ServerLimits.TICKS_PER_SECOND);
    }

    /** The latest tick that any map has committed. */
    static long committedTicks(Database database) {
        return Math.max(StoredClock.read(database), database.queryLong("SELECT coalesce(max(ticks), 0) FROM owners"));
    }

    /**
     * Starts the clock at the latest committed tick, so that it stands still while no node runs, as a single server's
     * does.
     */
    static void restart(Database database) {
        StoredClock.write(database, committedTicks(database));
        database.execute("UPDATE clock SET running_since = now()");
    }
}
