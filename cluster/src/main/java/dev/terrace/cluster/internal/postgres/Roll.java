package dev.terrace.cluster.internal.postgres;

import dev.terrace.cluster.internal.ClusterLimits;
import dev.terrace.store.internal.sql.Database;
import java.time.Duration;
import java.util.List;

/** The nodes that have shown themselves lately. It tells a new one whom to ask; who is a member is for Pekko to say. */
public final class Roll {
    /**
     * One node, from its start or its return until it is out of the cluster.
     *
     * @param node where other nodes reach it
     * @param address where clients do
     */
    public record Entry(String id, String node, String address) {}

    private static final String LATELY = "seen > now() - interval '" + ClusterLimits.ROLL_SECONDS + " seconds'";

    private final Pool pool;

    Roll(Pool pool) {
        this.pool = pool;
    }

    /** Enters a node, and returns those for it to join. If there are none, it founds a cluster, and all others are out. */
    public List<Entry> othersOrFound(Entry self) {
        return pool.inTransaction(within -> {
            // A node that is paused here must not keep all others out.
            within.execute("SET LOCAL idle_in_transaction_session_timeout = '5s'");
            lock(within);
            Schema.check(within);
            // Nothing else can be listening on this node's own port.
            List<Entry> others = present(within).stream()
                    .filter(other -> !other.node().equals(self.node()))
                    .toList();
            if (others.isEmpty()) {
                within.execute("DELETE FROM nodes");
                Clock.restart(within);
            }
            // One that is only joining is no use to others until it answers.
            within.execute(
                    "INSERT INTO nodes VALUES (?, ?, ?, '-infinity') ON CONFLICT DO NOTHING",
                    self.id(),
                    self.node(),
                    self.address());
            if (others.isEmpty()) {
                answer(within, self.id());
            }
            return others;
        });
    }

    /** Returns false if it has been struck off. */
    public boolean answer(String id) {
        return answer(pool, id);
    }

    public void strikeOff(String id) {
        pool.execute("DELETE FROM nodes WHERE id = ?", id);
    }

    public List<Entry> present() {
        return present(pool);
    }

    /** Gives a lease to a node that is on the roll, unless another holds it. */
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

    static List<Entry> present(Database database) {
        return database.query(
                "SELECT id, node, address FROM nodes WHERE " + LATELY,
                row -> new Entry(row.getString(1), row.getString(2), row.getString(3)));
    }

    private static boolean answer(Database database, String id) {
        return database.tryToChange("UPDATE nodes SET seen = now() WHERE id = ?", id);
    }
}
