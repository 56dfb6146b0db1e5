package dev.terrace.cluster.internal.postgres;

import static java.util.Objects.requireNonNull;

import dev.terrace.cluster.internal.ClusterLimits;
import dev.terrace.server.internal.cluster.GeneratedMaps;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.store.internal.ImportOutcome;
import dev.terrace.store.internal.ImportRequest;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.MapSnapshot;
import dev.terrace.store.internal.WorldHome;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.store.internal.media.MediaLoader;
import dev.terrace.store.internal.sql.Commit;
import dev.terrace.store.internal.sql.Database;
import dev.terrace.store.internal.sql.MapSwap;
import dev.terrace.store.internal.sql.Snapshots;
import dev.terrace.store.internal.sql.StagedImport;
import dev.terrace.store.internal.sql.TilesetCache;
import dev.terrace.store.internal.sql.WorldContents;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.MapSink;
import dev.terrace.world.edit.WorldSink;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A world whose data is in PostgreSQL. Its folder keeps the settings and scripts. Any thread may call it. */
public final class WorldDatabase implements WorldHome {
    private static final Logger LOG = LoggerFactory.getLogger(WorldDatabase.class);

    /** An instance that has not committed for so long went down with its node, and nobody has come back to it. */
    private static final int LOST_INSTANCE_TICKS = 60 * ServerLimits.TICKS_PER_SECOND;

    private final WorldFolder folder;
    private final ConnectionPool pool;
    private final MediaLoader mediaLoader;
    private final byte[] resumeKey;
    private final TilesetCache tilesets = new TilesetCache();

    /** Throws a {@link TerraceException} if the database cannot be reached, or has no world that this release reads. */
    public WorldDatabase(WorldFolder folder, DatabaseAddress address) {
        this(folder, address, ClusterLimits.COMMAND_SILENCE_SECONDS);
    }

    /** Opens the world as above, and makes a statement fail if the database is silent for so long. */
    public WorldDatabase(WorldFolder folder, DatabaseAddress address, int silenceSeconds) {
        if (!Files.isDirectory(folder.path())) {
            throw new TerraceException(folder.path() + ": no such world folder");
        }
        this.folder = folder;
        pool = new ConnectionPool(address, silenceSeconds);
        mediaLoader = new MediaLoader(new PublishedMedia(pool));
        try {
            new WorldMove(folder, pool).unparkIfDue();
            PostgresSchema.check(pool);
            if (folder.holdsData()) {
                throw new TerraceException(
                        folder.path()
                                + ": it has a world.db of its own, which the cluster would not use; copy the folder after terrace move, not before");
            }
            WorldId.check(folder, pool);
            resumeKey = requireNonNull(pool.queryOne("SELECT key FROM resume_key", row -> row.getBytes(1)));
        } catch (RuntimeException e) {
            pool.close();
            throw e;
        }
    }

    /** Moves a folder's world into the database, and retires the folder's copy. */
    public static void moveIn(WorldFolder folder, DatabaseAddress address) {
        WorldRules rules = WorldRules.of(folder);
        try (ConnectionPool pool = new ConnectionPool(address, ClusterLimits.COMMAND_SILENCE_SECONDS)) {
            new WorldMove(folder, pool).toDatabase(address.schema(), rules);
        }
    }

    /** Moves it back into its folder. No node may be running. */
    public void moveOut() {
        new WorldMove(folder, pool).toFolder(WorldDatabase::tablesIn);
    }

    @Override
    public Path path() {
        return folder.path();
    }

    @Override
    public WorldStore openToRead() {
        return new PostgresStore(pool, null, mediaLoader, tilesets);
    }

    /** Takes a new epoch of a map for a node that is in the cluster, after which the former owner can write nothing. */
    public PostgresStore take(MapAddress map, String nodeId) {
        return new PostgresStore(pool, MapLease.take(pool, map, nodeId), mediaLoader, tilesets);
    }

    /** The same in order to run the map. Returns null while an import keeps it stopped. */
    public @Nullable PostgresStore takeUnlessPaused(MapAddress map, String nodeId) {
        PausedMaps paused = new PausedMaps(pool);
        if (paused.isPaused(map)) {
            return null;
        }
        PostgresStore store = take(map, nodeId);
        // An import that has begun since may have missed the new owner, and would not wait for it.
        if (paused.isPaused(map)) {
            store.release();
            return null;
        }
        paused.noteStartOf(map);
        return store;
    }

    /**
     * Whether to start an instance that has no server: for a player, or else for a queued request or a move. Throws a {@link
     * NoSuchMapException} if it has closed.
     */
    public boolean shouldStart(MapAddress instance, boolean forPlayer, String nodeId) {
        InstanceRows rows = new InstanceRows(pool);
        if (rows.hasEnded(instance.name())) {
            // Its last server was lost, or its node stopped, before it had cleared up.
            MapLease.take(pool, instance, nodeId).closeInstance(pool);
        }
        if (!rows.hasOwner(instance.name())) {
            rows.discardLateRequests(instance.name());
            checkOpening(instance);
        }
        return forPlayer || rows.hasWork(instance.name());
    }

    /** For an instance that does not run: unless it is about to, lets its players go and throws a {@link NoSuchMapException}. */
    public void checkOpening(MapAddress instance) {
        InstanceRows rows = new InstanceRows(pool);
        if (!rows.isOpening(instance)) {
            rows.releasePlayers(instance.name());
            throw new NoSuchMapException(instance.name());
        }
    }

    @Override
    public @Nullable MapSnapshot putMap(ImportRequest request, Consumer<MapSink> author) {
        return swapIn(staged -> staged.write(request, author)).onlySnapshot();
    }

    @Override
    public ImportOutcome putGame(ImportRequest request, Consumer<WorldSink> author) {
        return swapIn(staged -> staged.writeGame(request, folder.settings().startMap(), author));
    }

    @Override
    public @Nullable MapSnapshot restoreSnapshot(long id) {
        return swapIn(staged -> staged.restore(id)).onlySnapshot();
    }

    @Override
    public void deleteSnapshots(Set<Long> ids) {
        pool.transaction(within -> new Snapshots(within).delete(ids));
    }

    /** Stops the map's server first, so that the snapshot which is kept has all that was played there. */
    public void deleteMap(Write.DeleteMap delete) {
        pool.transaction(within -> {
            stopServers(within, List.of(delete.map()));
            new Commit(within).apply(delete);
        });
    }

    /** Imports in one transaction, so nobody sees a map until all are whole. The old maps' servers stop for the swap as for a move to another node. */
    private ImportOutcome swapIn(Consumer<StagedImport> stage) {
        return pool.inTransaction(within -> {
            StagedImport staged = new StagedImport(within, new ImageTable(within), folder.path());
            stage.accept(staged);
            if (staged.isWaiting()) {
                NodeHeartbeats.checkRoomFor(within, MapSwap.heapBytesOnNode(within));
            }
            List<String> names = staged.names();
            stopServers(within, names);
            names.forEach(new InstanceRows(within)::giveWayTo);
            new MovingMaps(within).keepThrough(names, () -> MapSwap.makeIfStaged(within, names));
            return staged.outcome();
        });
    }

    /** No server of these maps commits or starts again until the transaction has ended. */
    private void stopServers(Database within, List<String> names) {
        new PausedMaps(pool).pause(within, names);
        names.forEach(name -> MapLease.awaitCommits(within, name));
    }

    @Override
    public void copyTo(Path target) {
        warnOfOtherRules();
        folder.copyTo(
                target,
                draft -> pool.transaction(within -> {
                    within.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ");
                    new WorldFolder(draft).moveIn(tablesIn(within));
                    new PublishedMedia(within).addTo(draft);
                }));
    }

    /** The stored maps in their order, and then the instances that run. */
    public Map<String, MapAddress> maps() {
        Map<String, MapAddress> maps = new LinkedHashMap<>();
        pool.scan(
                "SELECT name FROM maps WHERE name IS NOT NULL ORDER BY rank, name",
                row -> maps.put(row.getString(1), MapAddress.ofStored(row.getString(1))));
        new InstanceRows(pool)
                .runningSince(ClusterClock.nowTicks(pool) - LOST_INSTANCE_TICKS)
                .forEach(instance -> maps.putIfAbsent(instance.name(), instance));
        return Collections.unmodifiableMap(maps);
    }

    /** Reads all maps into a new mirror. */
    public WorldMirror mirror() {
        return new WorldMirror(pool, openToRead(), this::maps);
    }

    public PlayerOwnership ownership() {
        return new PlayerOwnership(pool);
    }

    public GeneratedMaps generatedMaps() {
        return new GeneratedMapTable(pool);
    }

    public MovingMaps movingMaps() {
        return new MovingMaps(pool);
    }

    /** The secret with which the nodes sign resume tokens. No backup or move takes it along. */
    public byte[] resumeKey() {
        return resumeKey.clone();
    }

    public PublishedRules rules() {
        return new PublishedRules(pool);
    }

    public PublishedMedia media() {
        return new PublishedMedia(pool);
    }

    public NodeHeartbeats heartbeats() {
        return new NodeHeartbeats(pool);
    }

    @Override
    public void close() {
        pool.close();
    }

    // A backup of the data is worth having even if the rules cannot be read.
    private void warnOfOtherRules() {
        String warning;
        try {
            warning = rules().describeDifferenceOf(folder);
        } catch (TerraceException e) {
            warning = e.getMessage();
        }
        if (warning != null) {
            LOG.warn("The copy takes its settings and scripts from {}", warning);
        }
    }

    private static WorldContents tablesIn(Database database) {
        return new WorldContents(
                database,
                new ImageTable(database),
                ClusterClock.committedTicks(database),
                new PositionRows(database).movedPlayers());
    }
}
