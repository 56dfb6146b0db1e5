package dev.terrace.cluster.internal.postgres;

import static java.util.Objects.requireNonNull;

import dev.terrace.cluster.internal.ClusterLimits;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.Write;
import dev.terrace.store.internal.media.MediaLoader;
import dev.terrace.store.internal.sql.Commit;
import dev.terrace.store.internal.sql.Database;
import dev.terrace.store.internal.sql.SqlStore;
import dev.terrace.store.internal.sql.Table;
import dev.terrace.store.internal.sql.TableRows;
import dev.terrace.store.internal.sql.TilesetCache;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.PlainText;
import dev.terrace.world.internal.actor.ActorState;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A world in PostgreSQL, as one server has it. It may read everything, and write only while its lease of one map lasts.
 */
public final class PostgresStore extends SqlStore {
    private static final Logger LOG = LoggerFactory.getLogger(PostgresStore.class);
    private static final int EDITS_PER_TRIM = 4096;
    private static final long RETRY_PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private final ConnectionPool pool;
    private final @Nullable MapLease lease;
    private final MediaLoader media;
    private volatile @Nullable TerraceException failure;
    private volatile @Nullable UUID lastBatch;
    private volatile boolean askedToStop;
    private @Nullable PlayerWriter players;
    private long commits;
    private boolean hasDeletedOwnMap;
    private int editsSinceTrim = EDITS_PER_TRIM;

    PostgresStore(ConnectionPool pool, @Nullable MapLease lease) {
        this(pool, lease, new MediaLoader(new PublishedMedia(pool)), new TilesetCache());
    }

    /** The servers of one node share {@code media} and {@code tilesets}, so that it holds each once. */
    PostgresStore(ConnectionPool pool, @Nullable MapLease lease, MediaLoader media, TilesetCache tilesets) {
        super(pool.name(), pool, new ImageTable(pool), tilesets, lease != null);
        this.pool = pool;
        this.lease = lease;
        this.media = media;
    }

    @Override
    public MediaLoader media() {
        return media;
    }

    @Override
    public long clockTicks() {
        return lease == null ? ClusterClock.committedTicks(pool) : lease.startTicks();
    }

    @Override
    public @Nullable ActorState player(String name) {
        return new PositionRows(pool).player(name);
    }

    @Override
    public List<UUID> recentEdits() {
        // Edits with no map were made before the world moved here from its folder.
        return lease == null
                ? List.of()
                : Table.EDITS.queryIntact(
                        pool,
                        "WHERE map IN (?, '') ORDER BY number",
                        row -> UUID.fromString(row.getString(1)),
                        lease.map().name());
    }

    /**
     * Outlasts a short outage of the database. Once it has thrown, every later commit throws too. The failed one may have
     * reached the database all the same, and handed a player to another server, whose newer state a later one would overwrite.
     */
    @Override
    public void commit(long clockTicks, Collection<Write> writes) {
        TerraceException earlier = failure;
        if (earlier != null) {
            throw earlier;
        }
        if (lease == null && writes.isEmpty()) {
            // A server with no map has only its clock to save, which nobody needs.
            return;
        }
        checkWritable();
        MapLease own = requireNonNull(lease);
        try {
            List<Write.Rows> batches = TableRows.batchesIn(writes);
            transactOnce(own, within -> {
                askedToStop = own.hold(within, clockTicks, hasDeletedOwnMap);
                if (players == null) {
                    players = new PlayerWriter(own.map().name());
                }
                write(within, own.map().name(), players.write(within, clockTicks, writes));
                new MapChangeLog(within).append(own.map().storedName(), writes);
                writeSharedRows(within, batches);
            });
            hasDeletedOwnMap |= writes.stream()
                    .anyMatch(write -> write instanceof Write.DeleteMap delete
                            && delete.map().equals(own.map().name()));
            batches.forEach(batch -> lastBatch = batch.id());
        } catch (TerraceException e) {
            failure = e;
            throw e;
        } catch (RuntimeException | Error e) {
            failure = new TerraceException("a commit met an error: " + e, e);
            throw e;
        }
    }

    /** An instance that is between two nodes must run again, also if nobody follows it. So must a map that an import has stopped. */
    @Override
    public List<MapAddress> mapsWithWork(long tick) {
        return Stream.of(super.mapsWithWork(tick), new MovingMaps(pool).instances(), new PausedMaps(pool).dueToStart())
                .flatMap(List::stream)
                .distinct()
                .toList();
    }

    /** No map is ever staged here: an import has the map's server stop, and replaces the map itself. */
    @Override
    public List<String> stagedMaps() {
        return List.of();
    }

    public long epoch() {
        return requireNonNull(lease).epoch();
    }

    /** Whether a commit has failed, so that its server must start afresh from what is stored. */
    public boolean hasFailed() {
        return failure != null;
    }

    /** Whether that is only because someone else has replaced or deleted its map. */
    public boolean wasMapReplaced() {
        return failure instanceof MapReplacedException;
    }

    /** Whether the latest commit found that an import waits for this server to stop. */
    public boolean isAskedToStop() {
        return askedToStop;
    }

    /** Call it after the last commit of a map that may run again. */
    public void release() {
        requireNonNull(lease).release(pool);
    }

    /** Call it after the last commit of an instance that is not to run again. */
    public void closeInstance() {
        requireNonNull(lease).closeInstance(pool);
    }

    /** There is nothing to close, as the connections belong to the node. */
    @Override
    public void close() {}

    /** It need not be stored, as the lease counts the commits. */
    @Override
    protected @Nullable UUID lastBatch() {
        return lastBatch;
    }

    /**
     * Repeats a commit's transaction while the database fails for a passing reason. An attempt may have been stored although
     * its answer was lost, so each later one first asks the lease's count.
     */
    private void transactOnce(MapLease own, Consumer<Database> work) {
        long endNanos = System.nanoTime() + TimeUnit.SECONDS.toNanos(ClusterLimits.NODE_SILENCE_SECONDS);
        Consumer<Database> unlessStored = within -> {
            if (own.storedCommits(within) <= commits) {
                work.accept(within);
            }
        };
        for (int failures = 0; ; failures++) {
            try {
                pool.transaction(failures == 0 ? work : unlessStored);
                commits++;
                return;
            } catch (TransientDatabaseException e) {
                if (System.nanoTime() - endNanos > 0) {
                    throw e;
                } else if (failures == 0) {
                    LOG.warn(
                            "A commit of map {} is tried again: {}",
                            PlainText.of(own.map().name()),
                            e.getMessage());
                }
                // It remembers rows that may not have been stored.
                players = null;
                LockSupport.parkNanos(RETRY_PAUSE_NANOS);
            }
        }
    }

    /**
     * Other maps wait for the locks on these rows. So they are written last, and the database ends the transaction if
     * this node is paused or cut off while it holds them.
     */
    private static void writeSharedRows(Database within, List<Write.Rows> batches) {
        if (!batches.isEmpty()) {
            within.scan(
                    "SELECT set_config('idle_in_transaction_session_timeout', ?, true)",
                    row -> {},
                    ClusterLimits.SILENT_LOCK_SECONDS + "s");
            new TableRows(within).applyLocking(batches);
        }
    }

    private void write(Database within, String map, Collection<Write> writes) {
        Commit commit = new Commit(within);
        // Writes of one kind are put together, to make long batches. Order matters only around a change of structure.
        List<Write> ordered = new ArrayList<>(writes);
        if (writes.stream().noneMatch(Write.Structural.class::isInstance)) {
            ordered.sort(Comparator.comparing(write -> write.getClass().getName()));
        }
        for (Write write : ordered) {
            if (write instanceof Write.HandOver handOver) {
                PlayerOwnership.handOver(within, handOver);
            } else if (write instanceof Write.MovingMap moving) {
                new MovingMaps(within).apply(moving);
            } else if (write instanceof Write.EditDone edit) {
                String id = edit.id().toString();
                within.execute(
                        "INSERT INTO edits (id, map, checksum) VALUES (?, ?, ?)", id, map, Table.EDITS.checksumOf(id));
                editsSinceTrim++;
            } else {
                if (write instanceof Write.DeleteMap delete) {
                    MapLease.awaitCommits(within, delete.map());
                }
                commit.apply(write);
            }
        }
        if (editsSinceTrim >= EDITS_PER_TRIM) {
            editsSinceTrim = 0;
            within.execute(
                    "DELETE FROM edits WHERE map = ? AND number <= (SELECT number FROM edits WHERE map = ? ORDER BY number DESC OFFSET ? LIMIT 1)",
                    map,
                    map,
                    REMEMBERED_EDITS);
        }
    }
}
