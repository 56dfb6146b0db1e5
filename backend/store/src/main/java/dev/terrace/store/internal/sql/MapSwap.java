package dev.terrace.store.internal.sql;

import static java.util.Objects.requireNonNull;

import dev.terrace.store.internal.MapSnapshot;
import dev.terrace.world.internal.PlainText;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.Role;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Puts the staged map in the place of any with its name, of which it keeps a snapshot. Use it within a transaction. */
public final class MapSwap {
    /**
     * What the row of a staged map holds in place of a definition, once all its chunks and objects are written.
     *
     * @param snapshotId the snapshot that it restores, or null for an import
     */
    record Proposal(
            MapDefinition map,
            MapOrigin origin,
            boolean replace,
            @Nullable Long snapshotId) {
        List<String> source() {
            return Objects.requireNonNullElse(origin.source(), List.of());
        }
    }

    /** The condition on the table of maps that selects a staged map which is ready to be swapped in. */
    static final String WAITING = "name IS NULL AND definition IS NOT NULL";

    private final Database database;
    private final long stagedId;
    private final Proposal proposal;

    MapSwap(Database database, long stagedId, Proposal proposal) {
        this.database = database;
        this.stagedId = stagedId;
        this.proposal = proposal;
    }

    /** The swap that an import is waiting for, having staged all of its map, or null if there is none. */
    public static @Nullable MapSwap find(Database database) {
        return database.queryOne(
                "SELECT id, definition FROM maps WHERE " + WAITING,
                row -> new MapSwap(
                        database,
                        row.getLong(1),
                        SqlStore.JSON.read(row.getString(2), Proposal.class, database.name() + ": the imported map")));
    }

    /** Swaps the staged map in, if there is one and it has this name. */
    public static void makeIfStaged(Database database, String name) {
        MapSwap swap = find(database);
        if (swap != null && swap.mapName().equals(name)) {
            swap.make();
        }
    }

    public String mapName() {
        return proposal.map().name();
    }

    /** Why the map that is there must stay, or null if the swap may be made. */
    @Nullable
    String objection() {
        MapRow old = MapRow.find(database, mapName());
        String loss = old == null || proposal.replace() ? null : lossFromReplacing(old);
        return loss == null
                ? null
                : PlainText.of("map " + mapName() + " " + loss)
                        + "; give --replace to replace it and keep a snapshot, or --map NAME to add another map";
    }

    private void make() {
        // A builder may have edited the map since the import checked. Clearing the proposal tells the waiting import
        // that it was refused.
        if (objection() != null) {
            database.execute("UPDATE maps SET definition = NULL WHERE id = ?", stagedId);
            return;
        }
        MapRow old = MapRow.find(database, mapName());
        MapDefinition definition = old == null ? proposal.map() : replace(old);
        new MapRow(stagedId, mapName(), old == null ? stagedId : old.rank()).put(database, definition);
        proposal.origin().put(database, stagedId);
    }

    /** Returns the new map's definition, which has gained the tile types of any objects that were carried over. */
    private MapDefinition replace(MapRow old) {
        MapRecords before = MapRecords.read(database, old.id());
        Snapshots snapshots = new Snapshots(database);
        if (proposal.snapshotId() != null) {
            snapshots.keepAndDelete(old, before, "replaced by snapshot " + proposal.snapshotId(), false);
            return proposal.map();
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
                        || !before.entries().isEmpty()
                        || before.objects().stream().anyMatch(before::hasGameData);
        boolean edited = before.origin().edited();
        String reason = "replaced"
                + (proposal.source().isEmpty()
                        ? ""
                        : " from " + proposal.source().get(0)) + (edited ? "; it holds builders' edits" : "")
                + (dropsGameData ? "; it holds " + MapSnapshot.DROPPED_DATA : "");
        snapshots.keepAndDelete(old, before, reason, sameSource && !edited);
        if (!sameMap) {
            return proposal.map();
        }
        MapRecords merged = reimport.merged();
        merged.replaceObjects(database, stagedId, staged);
        merged.npcs().forEach(npc -> new NpcRows(database).put(stagedId, npc));
        merged.entries().forEach(entry -> new MapEntries(database).put(stagedId, entry));
        return requireNonNull(merged.definition());
    }

    private MapRecords staged() {
        MapRecords rows = MapRecords.read(database, stagedId);
        return new MapRecords(
                proposal.map(), proposal.origin(), rows.objects(), rows.authored(), rows.npcs(), rows.entries());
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
        return source == null && !isUnchangedFromFormat1(old, MapRecords.read(database, old.id()), staged())
                ? "was made by an older release, which did not record its source"
                : null;
    }

    /** Format 1 did not record a map's source, so only one that gives the same map again is known to be the same. */
    private boolean isUnchangedFromFormat1(MapRow old, MapRecords before, MapRecords staged) {
        MapDefinition was = before.definition();
        return before.origin().source() == null
                && was != null
                && Objects.equals(was.generation(), proposal.map().generation())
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
