package dev.terrace.cluster.internal.postgres;

import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.store.internal.sql.Database;
import dev.terrace.store.internal.sql.WorldContents;
import dev.terrace.world.TerraceException;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Moves a world between its folder and a database, so that one copy is live wherever that fails or is killed.
 *
 * <p>No commit spans the two, so in between the database is <em>parked</em>: it has the whole world, refuses nodes, and holds
 * an id that only the moving folder has too. That folder's {@code world.db} then decides. If it is there, the folder is
 * live. If not, the next use of the database with that folder makes the database live.
 */
final class WorldMove {
    private static final Logger LOG = LoggerFactory.getLogger(WorldMove.class);

    private final WorldFolder folder;
    private final ConnectionPool pool;
    private final IdFile idFile;

    WorldMove(WorldFolder folder, ConnectionPool pool) {
        this.folder = folder;
        this.pool = pool;
        idFile = new IdFile(folder.path().resolve(WorldFolder.MOVE_ID));
    }

    void toDatabase(String schema, WorldRules rules) {
        folder.moveOut(tables -> pool.transaction(within -> {
            // An id is kept, since the database may be parked with it, and this attempt may fail too.
            String earlierId = idFile.read();
            PostgresSchema.create(within, schema, earlierId);
            tables.copyTo(within, new ImageTable(within));
            within.scan("SELECT setval(pg_get_serial_sequence('maps', 'id'), max(id)) FROM maps", row -> {});
            new PublishedRules(within).publish(rules);
            new PublishedMedia(within).publish(folder.path());
            WorldId.give(folder, within);
            park(within, earlierId == null ? idFile.writeNew() : earlierId);
        }));
        try {
            unparkIfDue();
        } catch (TerraceException e) {
            throw new TerraceException(
                    e.getMessage()
                            + "; the world is whole in the database, and the next command with --cluster on this folder finishes the move",
                    e);
        }
    }

    /** {@code contents} gives all that the database holds. */
    void toFolder(Function<Database, WorldContents> contents) {
        pool.transaction(this::parkIfStopped);
        try {
            pool.transaction(within -> {
                NodeHeartbeats.lock(within);
                if (!isParkedForFolder(within)) {
                    throw new TerraceException(pool.name() + ": another command has used its world meanwhile");
                }
                new PublishedMedia(within).addTo(folder.path());
                folder.moveIn(contents.apply(within));
                within.execute("UPDATE format SET parked_by = NULL");
            });
            removeIdFile();
        } catch (RuntimeException e) {
            if (!folder.holdsData()) {
                tryToUndo(e);
                throw e;
            }
            LOG.warn("The world is back in its folder, but its database will take no other: {}", e.getMessage());
        }
    }

    /** Makes the database live, if a move has left it parked and the folder without data. */
    void unparkIfDue() {
        if (folder.holdsData() || !isParkedForFolder(pool)) {
            return;
        }
        WorldId.check(folder, pool);
        pool.transaction(within -> {
            // A move into the folder holds this lock while it makes the folder's database.
            NodeHeartbeats.lock(within);
            if (!folder.holdsData() && isParkedForFolder(within)) {
                within.execute("UPDATE format SET moved_out = false, parked_by = NULL");
            }
        });
        removeIdFile();
    }

    private void parkIfStopped(Database within) {
        NodeHeartbeats.lock(within);
        PostgresSchema.check(within);
        if (!NodeHeartbeats.present(within).isEmpty()) {
            throw new TerraceException(pool.name() + ": its cluster is running; stop every node first");
        }
        // The folder's own files will rule the world from now on.
        String difference = new PublishedRules(within).describeDifferenceOf(folder);
        if (difference != null) {
            throw new TerraceException(difference);
        }
        // A node that is only paused must find its epochs gone when it resumes. Their ticks go to the clock first.
        within.execute("LOCK TABLE owners");
        ClusterClock.restart(within);
        within.execute("DELETE FROM owners");
        within.execute("DELETE FROM nodes");
        park(within, idFile.writeNew());
    }

    private void tryToUndo(RuntimeException cause) {
        try {
            unparkIfDue();
        } catch (TerraceException e) {
            cause.addSuppressed(e);
        }
    }

    private boolean isParkedForFolder(Database database) {
        String id = idFile.read();
        return id != null && id.equals(PostgresSchema.parkedBy(database));
    }

    private void removeIdFile() {
        // One that stays matches no database, and does no harm.
        boolean unused = idFile.path().toFile().delete();
    }

    private static void park(Database within, String id) {
        within.execute("UPDATE format SET moved_out = true, parked_by = ?", id);
    }
}
