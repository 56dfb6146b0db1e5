package dev.terrace.store.internal.sql;

import dev.terrace.store.internal.ImportOutcome;
import dev.terrace.store.internal.ImportRequest;
import dev.terrace.store.internal.MapSnapshot;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.MapSink;
import dev.terrace.world.edit.WorldSink;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The maps that one import or restore writes, where nothing can reach them until they are {@link MapSwap swapped in}
 * together. Each method that stages throws a {@link TerraceException} if the swap would replace someone's work.
 */
public final class StagedImport {
    private static final int OBJECTIONS_SHOWN = 3;

    private final Database database;
    private final Path world;
    private final TilesetRows tilesets;
    private final StagedAssets assets;
    private final long lastSnapshotId;
    private final Map<Long, MapSwap.Proposal> proposals = new TreeMap<>();
    private @Nullable StagedGame game;
    private boolean ready;

    /** {@code world} is the world's folder, from which the paths of sources are also taken. */
    public StagedImport(Database database, ImageStore images, Path world) {
        this.database = database;
        this.world = world;
        tilesets = new TilesetRows(database);
        assets = new StagedAssets(tilesets, images, world);
        lastSnapshotId = database.queryLong("SELECT coalesce(max(id), 0) FROM snapshots");
    }

    /** Stages the one map that an importer or a generator writes. */
    public void write(ImportRequest request, Consumer<MapSink> author) {
        StagedMap map = newMap();
        author.accept(map);
        propose(map, new MapOrigin(request.source(), false), request.replace(), null);
    }

    /** Stages the maps of a game. {@code startMap} is the one that the settings name, if they do. */
    public void writeGame(ImportRequest request, @Nullable String startMap, Consumer<WorldSink> author) {
        StagedGame staged = new StagedGame(database, this::newMap, request, world);
        game = staged;
        author.accept(staged);
        proposals.putAll(staged.proposals(startMap));
        publish();
    }

    /** Stages a snapshot, as it was taken. */
    public void restore(long snapshotId) {
        StagedMap map = newMap();
        propose(map, map.restore(snapshotId), true, snapshotId);
    }

    /** The maps that are to be added, replaced or removed. */
    public List<String> names() {
        return proposals.values().stream().map(MapSwap.Proposal::name).toList();
    }

    public boolean isWaiting() {
        return database.queryLong("SELECT count(*) FROM maps WHERE " + MapSwap.WAITING) > 0;
    }

    /** Takes the maps back, after any commit that is under way. Returns false if that has dealt with them. */
    public boolean tryToWithdraw() {
        ready = !database.tryToChange("DELETE FROM maps WHERE " + MapSwap.WAITING);
        return !ready;
    }

    /** Throws a {@link TerraceException} if the swap was refused. Call it once {@link #isWaiting} is false. */
    public ImportOutcome outcome() {
        String refusal = database.queryOne(
                "SELECT definition FROM maps WHERE " + MapSwap.REFUSED + " LIMIT 1", row -> row.getString(1));
        if (refusal != null) {
            throw new TerraceException(world + ": its server plays on without the change, as " + refusal);
        }
        if (database.queryLong("SELECT count(*) FROM maps WHERE name IS NULL") > 0) {
            checkNoObjection();
            throw new TerraceException((proposals.size() == 1 ? "map " + names().get(0) : "a map")
                    + " changed while it was being replaced; try again");
        }
        Map<String, MapSnapshot> kept = new HashMap<>();
        new Snapshots(database)
                .all().stream()
                        .filter(snapshot -> snapshot.id() > lastSnapshotId)
                        .forEach(snapshot -> kept.putIfAbsent(snapshot.map(), snapshot));
        List<String> added = new ArrayList<>();
        List<MapSnapshot> replaced = new ArrayList<>();
        List<MapSnapshot> removed = new ArrayList<>();
        for (MapSwap.Proposal proposal : proposals.values()) {
            MapSnapshot snapshot = kept.get(proposal.name());
            if (snapshot != null) {
                (proposal.definition() == null ? removed : replaced).add(snapshot);
            } else if (proposal.definition() != null) {
                added.add(proposal.name());
            }
        }
        return new ImportOutcome(
                added,
                replaced,
                game == null ? List.of() : game.unchanged(),
                removed,
                game == null ? List.of() : game.leftOver());
    }

    public void discardUnlessSwappedIn() {
        if (database.tryToChange("DELETE FROM maps WHERE name IS NULL") || !ready) {
            assets.discard();
        }
    }

    private StagedMap newMap() {
        return new StagedMap(database, assets, MapRow.reserve(database));
    }

    private void propose(StagedMap map, MapOrigin origin, boolean replace, @Nullable Long snapshotId) {
        proposals.put(
                map.id(),
                new MapSwap.Proposal(
                        map.name(), map.definition(), origin, replace, snapshotId, false, map.heapBytes(), List.of()));
        publish();
    }

    /** Makes all proposals visible at once, and drops the staged maps that have none. */
    private void publish() {
        checkNoObjection();
        database.transaction(within -> {
            List<TilesetRows.Entry> unassigned = assets.importedTilesets();
            for (Map.Entry<Long, MapSwap.Proposal> each : proposals.entrySet()) {
                within.execute(
                        "UPDATE maps SET definition = ? WHERE id = ?",
                        SqlStore.JSON.write(each.getValue().withTilesets(unassigned)),
                        each.getKey());
                unassigned = List.of();
            }
            unassigned.forEach(new TilesetRows(within)::put);
            within.execute("DELETE FROM maps WHERE name IS NULL AND definition IS NULL");
        });
        ready = true;
    }

    private void checkNoObjection() {
        List<String> objections = proposals.entrySet().stream()
                .map(each -> new MapSwap(tilesets, each.getKey(), each.getValue()).objection())
                .filter(Objects::nonNull)
                .toList();
        if (objections.isEmpty()) {
            return;
        }
        int more = objections.size() - OBJECTIONS_SHOWN;
        throw new TerraceException(objections.stream().limit(OBJECTIONS_SHOWN).collect(Collectors.joining("; "))
                + (more > 0 ? "; and so for " + more + " more" : "")
                + "; give --replace to replace "
                + (objections.size() == 1 ? "it and keep a snapshot" : "them and keep snapshots")
                + (game == null ? ", or --map NAME to add another map" : ""));
    }
}
