package dev.terrace.store.internal.sql;

import static java.util.Objects.requireNonNull;

import dev.terrace.store.internal.MapSnapshot;
import dev.terrace.world.internal.PlainText;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.Role;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Puts a staged map in the place of any with its name, or removes a map, and keeps a snapshot of the old one. Use it within
 * a transaction.
 */
public final class MapSwap {
    /**
     * What the row of a staged map holds in place of a definition, once all maps of its import are written.
     *
     * @param definition as {@link MapDefinitions} wrote it, or null if the map is to be removed
     * @param snapshotId the snapshot that it restores, or null for an import
     * @param first whether it goes before all other maps
     * @param heapBytes a high estimate of the heap that the map takes while it runs
     * @param tilesets those that become the world's with it
     */
    record Proposal(
            String name,
            @Nullable String definition,
            MapOrigin origin,
            boolean replace,
            @Nullable Long snapshotId,
            boolean first,
            long heapBytes,
            List<TilesetRows.Entry> tilesets) {
        Proposal withTilesets(List<TilesetRows.Entry> tilesets) {
            return new Proposal(name, definition, origin, replace, snapshotId, first, heapBytes, tilesets);
        }

        List<String> source() {
            return Objects.requireNonNullElse(origin.source(), List.of());
        }
    }

    /** The condition on the table of maps that selects the staged maps which are ready to be swapped in. */
    static final String WAITING = "name IS NULL AND rank IS NULL AND definition IS NOT NULL";

    /** The same for those that a server has refused. They have a rank, and its reason in place of a proposal. */
    static final String REFUSED = "name IS NULL AND rank IS NOT NULL";

    private static final int HEAP_BYTES_PER_STORED_CHAR = 3;

    private final Database database;
    private final MapDefinitions definitions;
    private final long stagedId;
    private final Proposal proposal;

    MapSwap(TilesetRows tilesets, long stagedId, Proposal proposal) {
        this.database = tilesets.database();
        this.definitions = new MapDefinitions(tilesets);
        this.stagedId = stagedId;
        this.proposal = proposal;
    }

    /** The names of the maps that an import waits to have swapped. */
    static List<String> waitingNames(Database database) {
        return namesOf(waiting(database));
    }

    /** Makes all the swaps that wait, if they are those of these maps and nothing objects to any of them. */
    public static void makeIfStaged(Database database, List<String> names) {
        List<MapSwap> swaps = waiting(database);
        if (!namesOf(swaps).equals(names)) {
            return;
        }
        // A builder may have edited a map since the import checked. Clearing the proposals tells the waiting import
        // that
        // it was refused.
        if (swaps.stream().anyMatch(swap -> swap.objection() != null)) {
            database.execute("UPDATE maps SET definition = NULL WHERE name IS NULL");
        } else {
            swaps.forEach(MapSwap::make);
        }
    }

    /** Tells the waiting import why its maps are not taken, if they are still these. */
    static void refuseIfStaged(Database database, List<String> names, String reason) {
        if (waitingNames(database).equals(names)) {
            database.execute("UPDATE maps SET rank = 0, definition = ? WHERE " + WAITING, reason);
        }
    }

    /** A high estimate of the heap that a server needs to make the swaps that wait, while all its maps run. */
    static long heapBytesOfWaiting(Database database) {
        long runningBytes = storedBytes(database, "name IS NOT NULL");
        long swappingBytes = 0;
        for (MapSwap swap : waiting(database)) {
            runningBytes += swap.proposal.heapBytes();
            // One map at a time is read whole, compared with its successor, and written out as a snapshot.
            long oldBytes = storedBytes(database, "name = ?", swap.proposal.name());
            swappingBytes = Math.max(swappingBytes, oldBytes == 0 ? 0 : 2 * oldBytes + swap.proposal.heapBytes());
        }
        return runningBytes + swappingBytes;
    }

    /**
     * The same for a node of a cluster. It makes no swap itself, but holds each new map twice: in its mirror of all maps, and in
     * the server that runs it.
     */
    public static long heapBytesOnNode(Database database) {
        return storedBytes(database, "name IS NOT NULL")
                + 2
                        * waiting(database).stream()
                                .mapToLong(swap -> swap.proposal.heapBytes())
                                .sum();
    }

    /** The heap that the maps which meet a condition take, going by the length of their records. */
    private static long storedBytes(Database database, String condition, Object... arguments) {
        String ofMaps = " WHERE map IN (SELECT id FROM maps WHERE " + condition + ")";
        return HEAP_BYTES_PER_STORED_CHAR
                * Stream.of(
                                "definition AS text FROM maps WHERE " + condition,
                                "object AS text FROM objects" + ofMaps,
                                "npc AS text FROM npcs" + ofMaps,
                                "value AS text FROM map_entries" + ofMaps)
                        .mapToLong(texts -> database.queryLong(
                                "SELECT coalesce(sum(length(text)), 0) FROM (SELECT " + texts + ") AS records",
                                arguments))
                        .sum();
    }

    private static List<MapSwap> waiting(Database database) {
        TilesetRows tilesets = new TilesetRows(database);
        return database.query(
                "SELECT id, definition FROM maps WHERE " + WAITING + " ORDER BY id",
                row -> new MapSwap(
                        tilesets,
                        row.getLong(1),
                        SqlStore.JSON.read(row.getString(2), Proposal.class, database.name() + ": the imported map")));
    }

    private static List<String> namesOf(List<MapSwap> swaps) {
        return swaps.stream().map(swap -> swap.proposal.name()).toList();
    }

    /** Why the map that is there must stay, or null if the swap may be made. */
    @Nullable
    String objection() {
        MapRow old = MapRow.find(database, proposal.name());
        String loss = old == null || proposal.replace() ? null : lossFromReplacing(old);
        return loss == null ? null : PlainText.of("map " + proposal.name() + " " + loss);
    }

    private void make() {
        proposal.tilesets().forEach(definitions.tilesets()::put);
        MapRow old = MapRow.find(database, proposal.name());
        String definition = proposal.definition();
        if (definition == null) {
            if (old != null) {
                new RequestRows(database).clear(old.name());
                new Snapshots(database).keepAndDelete(old, recordsOf(old), "its file was removed", false);
            }
            database.execute("DELETE FROM maps WHERE id = ?", stagedId);
            return;
        }
        MapDefinition merged = old == null ? null : replace(old);
        long rank = old != null ? old.rank() : proposal.first() ? 0 : stagedId;
        new MapRow(stagedId, proposal.name(), rank)
                .put(database, merged == null ? definition : definitions.write(merged));
        proposal.origin().put(database, stagedId);
    }

    /** If objects were carried over, it returns the new map's definition, which has gained their tile types. */
    private @Nullable MapDefinition replace(MapRow old) {
        MapRecords before = recordsOf(old);
        Snapshots snapshots = new Snapshots(database);
        if (proposal.snapshotId() != null) {
            snapshots.keepAndDelete(old, before, "replaced by snapshot " + proposal.snapshotId(), false);
            return null;
        }
        MapRecords staged = staged();
        Reimport reimport = new Reimport(before, staged);
        boolean sameSource = before.origin().isFrom(proposal.source());
        boolean sameMap = sameSource
                || reimport.sharesMostObjects()
                || sharesMostChunks(old.id())
                || isUnchangedFromFormat1(old, before, staged);
        boolean dropsGameData = sameMap
                ? reimport.dropsGameData()
                : !before.npcs().isEmpty()
                        || !before.gameEntries().isEmpty()
                        || before.objects().stream().anyMatch(before::hasGameData);
        boolean edited = before.origin().edited();
        String reason = "replaced"
                + (proposal.source().isEmpty()
                        ? ""
                        : " from " + proposal.source().get(0)) + (edited ? "; it holds builders' edits" : "")
                + (dropsGameData ? "; it holds " + MapSnapshot.DROPPED_DATA : "");
        snapshots.keepAndDelete(old, before, reason, sameSource && !edited);
        if (!sameMap) {
            return null;
        }
        MapRecords merged = reimport.merged();
        merged.replaceObjects(database, stagedId, staged);
        merged.npcs().forEach(npc -> new NpcRows(database).put(stagedId, npc));
        merged.entries().forEach(entry -> new MapEntries(database).put(stagedId, entry));
        return requireNonNull(merged.definition());
    }

    private MapRecords recordsOf(MapRow map) {
        return MapRecords.read(database, map.id(), definitions.readUnlessDamaged(map.id()));
    }

    private MapRecords staged() {
        MapDefinition definition = definitions.read(requireNonNull(proposal.definition()), "the imported map");
        MapRecords rows = MapRecords.read(database, stagedId, null);
        return new MapRecords(
                definition, proposal.origin(), rows.objects(), rows.authored(), rows.npcs(), rows.entries());
    }

    private @Nullable String lossFromReplacing(MapRow old) {
        MapOrigin origin = MapOrigin.of(database, old.id());
        List<String> source = origin.source();
        if (source != null && !source.isEmpty() && !origin.isFrom(proposal.source())) {
            return "came from another source, " + source.get(0);
        }
        if (origin.edited()) {
            return source == null ? "may hold builders' edits" : "holds builders' edits";
        }
        return source == null && !isUnchangedFromFormat1(old, recordsOf(old), staged())
                ? "was made by an older release, which did not record its source"
                : null;
    }

    /** Format 1 did not record a map's source, so only one that gives the same map again is known to be the same. */
    private boolean isUnchangedFromFormat1(MapRow old, MapRecords before, MapRecords staged) {
        MapDefinition was = before.definition();
        return before.origin().source() == null
                && was != null
                && Objects.equals(
                        was.generation(), requireNonNull(staged.definition()).generation())
                && (staged.objects().isEmpty()
                        ? before.objects().stream().noneMatch(object -> object.role() instanceof Role.Wall)
                        : new Reimport(before, staged).sharesMostObjects())
                && hasAllChunksOf(old.id(), stagedId)
                && hasAllChunksOf(stagedId, old.id());
    }

    /** Equal chunks count once, so that two maps are not taken for one because both are mostly sea. */
    private boolean sharesMostChunks(long oldId) {
        String hashes = "SELECT DISTINCT hash FROM chunks WHERE map = ?";
        long all = database.queryLong("SELECT count(*) FROM (" + hashes + ") AS staged", stagedId);
        long shared = database.queryLong(
                "SELECT count(*) FROM (" + hashes + " INTERSECT " + hashes + ") AS shared", stagedId, oldId);
        return 2 * shared > all;
    }

    private boolean hasAllChunksOf(long mapId, long otherId) {
        String chunks = "SELECT z, y, x, hash FROM chunks WHERE map = ?";
        return database.query(chunks + " EXCEPT " + chunks + " LIMIT 1", row -> true, otherId, mapId)
                .isEmpty();
    }
}
