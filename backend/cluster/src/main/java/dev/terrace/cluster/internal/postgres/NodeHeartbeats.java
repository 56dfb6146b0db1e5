package dev.terrace.cluster.internal.postgres;

import dev.terrace.cluster.internal.ClusterLimits;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.store.internal.sql.Database;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.HeapShare;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * The nodes that have sent a heartbeat lately. A new node learns from it whom to join, but Pekko decides who is a
 * member.
 */
public final class NodeHeartbeats {
    /**
     * One node, from its start or its return until it is out of the cluster.
     *
     * @param node where other nodes reach it
     * @param address where clients do
     * @param maxNodes the size of cluster that it is set up for
     */
    public record Entry(String id, String node, String address, int maxNodes) {}

    static final String LATELY = "now() - interval '" + ClusterLimits.HEARTBEAT_EXPIRY_SECONDS + " seconds'";

    private final ConnectionPool pool;

    NodeHeartbeats(ConnectionPool pool) {
        this.pool = pool;
    }

    /**
     * Enters a node, and returns those for it to join. If there are none, it founds a cluster, and all others are out.
     *
     * @param settings those that the node runs by, as {@link WorldRules} has them
     * @throws JoinRefusedException if the node is set up unlike the cluster, or would be one too many
     */
    public List<Entry> othersOrFound(Entry self, Map<String, String> settings) {
        return pool.inTransaction(within -> {
            // A node that is paused here must not keep all others out.
            within.execute("SET LOCAL idle_in_transaction_session_timeout = '5s'");
            lock(within);
            PostgresSchema.check(within);
            if (!settings.equals(new PublishedRules(within).read().settings())) {
                throw new JoinRefusedException(
                        "other settings were published since this node started; copy the cluster's world.toml here, and start it again");
            }
            // An entry with this node's own port is from its last run, as nothing else can be listening there.
            List<Entry> others = present(within).stream()
                    .filter(other -> !other.node().equals(self.node()))
                    .toList();
            if (others.isEmpty()) {
                within.execute("DELETE FROM nodes");
                ClusterClock.restart(within);
                new MovingMaps(within).forgetStoredMaps();
                // In a database that was restored from a dump, these rows would name another server's transactions.
                within.execute("DELETE FROM paused_maps");
            } else {
                checkSize(within, self, others);
            }
            // A node that is still joining cannot let others in, so it is not offered to them before its first
            // heartbeat.
            within.execute(
                    "INSERT INTO nodes VALUES (?, ?, ?, '-infinity', ?, now(), ?) ON CONFLICT (id) DO UPDATE SET asked = now()",
                    self.id(),
                    self.node(),
                    self.address(),
                    self.maxNodes(),
                    Runtime.getRuntime().maxMemory());
            if (others.isEmpty()) {
                beat(within, self.id());
            }
            return others;
        });
    }

    /** Records a node's heartbeat. Returns false if the node has been removed. */
    public boolean beat(String id) {
        return beat(pool, id);
    }

    public void remove(String id) {
        pool.execute("DELETE FROM nodes WHERE id = ?", id);
    }

    public List<Entry> present() {
        return present(pool);
    }

    /** Gives a lease to a node that is listed here, unless another node holds it. */
    public boolean tryToLease(String name, String id, Duration term) {
        return pool.tryToChange("""
            INSERT INTO lease SELECT ?, id, now() + ? * interval '1 millisecond' FROM nodes WHERE id = ?
            ON CONFLICT (name) DO UPDATE SET holder = excluded.holder, until = excluded.until
            WHERE lease.until < now() OR lease.holder = excluded.holder""", name, term.toMillis(), id);
    }

    public void release(String name, String id) {
        pool.execute("DELETE FROM lease WHERE name = ? AND holder = ?", name, id);
    }

    /** Keeps any cluster from being founded until the transaction ends. */
    static void lock(Database within) {
        within.scan("SELECT FROM format FOR UPDATE", row -> {});
    }

    /**
     * Makes sure, under the {@link #lock}, that no node runs. One that is only paused finds its entry and its epochs
     * gone when it resumes. Throws a {@link TerraceException} with the refusal if any node has a recent heartbeat.
     */
    static void clear(Database within, String refusal) {
        if (!present(within).isEmpty()) {
            throw new TerraceException(within.name() + ": " + refusal);
        }
        within.execute("UPDATE owners SET epoch = DEFAULT");
        within.execute("DELETE FROM nodes");
    }

    static List<Entry> present(Database database) {
        return database.query(
                "SELECT id, node, address, max_nodes FROM nodes WHERE seen > " + LATELY,
                row -> new Entry(row.getString(1), row.getString(2), row.getString(3), row.getInt(4)));
    }

    /** Throws a {@link TerraceException} if maps that take so much would not fit into each node that runs. */
    static void checkRoomFor(Database database, long heapBytes) {
        HeapShare share = ServerLimits.MAX_SWAP_MEMORY;
        database.scan(
                "SELECT address, heap_bytes FROM nodes WHERE seen > " + LATELY + " ORDER BY heap_bytes LIMIT 1",
                row -> {
                    if (heapBytes > share.bytesOf(row.getLong(2))) {
                        throw new TerraceException(database.name() + ": its cluster plays on without the change, as "
                                + share.refusalOf(
                                        "on the node at " + row.getString(1) + ", the old and new maps together",
                                        row.getLong(2)));
                    }
                });
    }

    private static void checkSize(Database within, Entry self, List<Entry> others) {
        int maxNodes = others.get(0).maxNodes();
        if (self.maxNodes() != maxNodes) {
            throw new JoinRefusedException("max_nodes is " + self.maxNodes() + " here and " + maxNodes
                    + " on the running nodes; it can change only while all are stopped");
        }
        // Those that are still joining count too, or many that start at once would all get in.
        long count = within.queryLong(
                "SELECT count(DISTINCT node) FROM nodes WHERE node != ? AND greatest(seen, asked) > " + LATELY,
                self.node());
        if (count >= maxNodes) {
            throw new JoinRefusedException(
                    "it has " + maxNodes + " nodes already; stop them, and raise max_nodes in every cluster file");
        }
    }

    private static boolean beat(Database database, String id) {
        return database.tryToChange("UPDATE nodes SET seen = now() WHERE id = ?", id);
    }
}
