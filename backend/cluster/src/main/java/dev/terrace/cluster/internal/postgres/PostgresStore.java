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
import dev.terrace.world.internal.actor.ActorState;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A world in PostgreSQL, as one server has it. It may read everything, and write only while its lease of one map lasts.
 */
public final class PostgresStore extends SqlStore {
    private static final int EDITS_PER_TRIM = 4096;

    private final ConnectionPool pool;
    private final @Nullable MapLease lease;
    private final MediaLoader media;
    private final @Nullable PlayerWriter players;
    private volatile @Nullable TerraceException failure;
    private volatile @Nullable UUID lastBatch;
    private volatile boolean askedToStop;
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
        players = lease == null ? null : new PlayerWriter(lease.map().name());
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
     * After one failure, every later commit fails too. The failed one may have reached the database all the same, and
     * handed a player to another server, whose newer state a second attempt would overwrite.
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
            pool.transaction(within -> {
                askedToStop = own.hold(within, clockTicks, hasDeletedOwnMap);
                write(within, own.map().name(), requireNonNull(players).write(within, clockTicks, writes));
                new MapChangeLog(within).append(own.map().storedName(), writes);
                writeSharedRows(within, batches);
            });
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

    /** It need not be stored, as no commit is repeated here. */
    @Override
    protected @Nullable UUID lastBatch() {
        return lastBatch;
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
                    hasDeletedOwnMap |= delete.map().equals(map);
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
