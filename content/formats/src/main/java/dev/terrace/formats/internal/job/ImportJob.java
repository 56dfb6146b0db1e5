package dev.terrace.formats.internal.job;

import dev.terrace.formats.internal.cells.CellStore;
import dev.terrace.formats.internal.convention.MarkerObjects;
import dev.terrace.formats.internal.convention.PlayFindings;
import dev.terrace.formats.internal.convention.SolidLayers;
import dev.terrace.formats.internal.convention.SpawnNames;
import dev.terrace.formats.internal.image.ImageImporter;
import dev.terrace.formats.internal.rules.RuleMatcher;
import dev.terrace.formats.internal.source.FileFinder;
import dev.terrace.formats.internal.source.ImportMemory;
import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.formats.internal.spawn.ReachableCells;
import dev.terrace.formats.internal.spawn.SpawnFinder;
import dev.terrace.formats.internal.spawn.WalkableCells;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.edit.MapSink;
import dev.terrace.world.edit.TilesetSource;
import dev.terrace.world.internal.ChunkTraits;
import dev.terrace.world.internal.HeapEstimates;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Tileset;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileTypes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One import: what the user asked for, and the parts that every format works with. Use it from one thread. */
public final class ImportJob implements AutoCloseable {
    /** The share of the progress that reading the source stands for. The rest is writing chunks. */
    private static final double READING_SHARE = 0.4;

    private static final int CHUNK_LAYERS_PER_BATCH = 256;

    /** A sink that stores a tileset holds it as records, as text and as bytes. */
    private static final int COPIES_OF_A_STORED_TILESET = 3;

    private final Path source;
    private final String mapName;
    private final ImportBatch batch;
    private final SolidLayers solidLayers;
    private final RuleMatcher rules;
    private final @Nullable Path tileset;
    private final MapSink sink;
    private final DoubleConsumer progress;
    private final Consumer<Path> reads;
    private final ImageImporter images;
    private final CellStore cells = new CellStore();
    private final ImportMemory memory = new ImportMemory();
    private final SpawnFinder spawns = new SpawnFinder();
    private final ReportNotes omitted = new ReportNotes();
    private final TileProperties tileProperties = new TileProperties(omitted);
    private final ReportNotes warnings = new ReportNotes();
    private final PlayFindings play = new PlayFindings();
    private long tileCount;

    public ImportJob(
            Path source,
            String mapName,
            ImportBatch batch,
            SolidLayers solidLayers,
            RuleMatcher rules,
            @Nullable Path tileset,
            MapSink sink,
            DoubleConsumer progress,
            Consumer<Path> reads) {
        this.reads = reads;
        this.source = source;
        this.mapName = mapName;
        this.batch = batch;
        this.solidLayers = solidLayers;
        this.rules = rules;
        this.tileset = tileset;
        this.sink = sink;
        this.progress = progress;
        this.images = new ImageImporter(
                Objects.requireNonNullElse(batch.gameFolder(), source), sink, batch.images(), memory, reads, warnings);
    }

    public Path source() {
        return source;
    }

    public SolidLayers solidLayers() {
        return solidLayers;
    }

    /** The game's own words for what is solid and so on. */
    public RuleMatcher rules() {
        return rules;
    }

    public PlayFindings play() {
        return play;
    }

    /** The sheet that the user gave for a source that names none, or null. */
    public @Nullable Path tileset() {
        return tileset;
    }

    /** Whether the map is one of a game's, whose portals are joined once all of them have been read. */
    public boolean isPartOfGame() {
        return batch.gameFolder() != null;
    }

    /** Where players can stand on the levels that have been written. */
    public SpawnFinder spawns() {
        return spawns;
    }

    public FileFinder files() {
        return batch.files();
    }

    public ImageImporter images() {
        return images;
    }

    public ImportMemory memory() {
        return memory;
    }

    public CellStore cells() {
        return cells;
    }

    public TileProperties tileProperties() {
        return tileProperties;
    }

    /** What the source holds and the map will not. */
    public ReportNotes omitted() {
        return omitted;
    }

    /** What was carried over, but may not be what its author meant. */
    public ReportNotes warnings() {
        return warnings;
    }

    /** The number of tiles that have been written. */
    public long tileCount() {
        return tileCount;
    }

    /** Reports a file or folder that the map depends on, before it is read. {@link #images} reports its own. */
    public void willRead(Path file) {
        reads.accept(file);
    }

    /** Records the source's own id for an object, in formats whose ids stay the same from one save to the next. */
    public void identify(int objectId, String sourceId) {
        sink.identify(objectId, sourceId);
    }

    /** The name that a tileset has in the world, which is not one that this map has {@code taken} for another. */
    public String nameTileset(TilesetSource source, Predicate<String> taken) {
        String name = sink.nameTileset(mapName, source);
        while (taken.test(name)) {
            name = sink.nameTileset(
                    mapName,
                    new TilesetSource(SourceNames.unused(name, taken), source.file(), source.tile(), source.image()));
        }
        return name;
    }

    /** Gives the world a whole tileset, unless an earlier map of the same command has. */
    public void putTileset(String name, Supplier<TileCatalog> whole) {
        if (batch.isNewTileset(name)) {
            TileCatalog tiles = whole.get();
            long typesBytes =
                    (long) HeapEstimates.TILE_TYPE_BYTES * tiles.types().size();
            memory.hold(source, typesBytes);
            memory.checkRoom(source, COPIES_OF_A_STORED_TILESET * typesBytes);
            Tileset tileset = Tileset.within(name, tiles, tileProperties.of(tiles));
            if (!tileset.tiles().types().isEmpty()) {
                sink.putTileset(tileset);
            }
        }
    }

    /** Reports which share of the source has been read. */
    public void haveRead(double share) {
        progress.accept(READING_SHARE * share);
    }

    /**
     * Writes all chunks of a level. Chunks are assembled on a second thread, which calls {@code types} and the layers'
     * meanings, while this thread only feeds the sink. {@code types} must know each type by the time that a layer has
     * returned it.
     */
    public void writeLevel(Level level, List<LayerCells> layers, TileTypes types) {
        WalkableCells walkable = spawns.level(level.z());
        ChunkAssembler assembler = new ChunkAssembler(layers, types);
        List<ChunkPos> positions = assembler.positions(level.z());
        Function<ChunkPos, Chunk> assemble = pos -> {
            Chunk chunk = assembler.assemble(pos);
            walkable.add(pos, new ChunkTraits(pos, chunk, level, types));
            return chunk;
        };
        int batchSize = Math.max(1, CHUNK_LAYERS_PER_BATCH / Math.max(1, layers.size()));
        try (BatchPrefetcher<ChunkPos, Chunk> chunks = new BatchPrefetcher<>(positions, assemble, batchSize)) {
            for (int i = 0; i < positions.size(); i++) {
                Chunk chunk = chunks.next();
                if (!chunk.isEmpty()) {
                    sink.putChunk(positions.get(i), chunk);
                }
                progress.accept(READING_SHARE + (1 - READING_SHARE) * (i + 1) / positions.size());
            }
        }
        tileCount += assembler.tileCount();
        walkable.addFill(level, Set.copyOf(positions), types);
    }

    /**
     * Keeps new players out of the walls and closed doors of a level that has been written. It refuses a wall that is
     * past a limit.
     */
    public void keepSpawnClear(Level level, List<MapObject> objects) {
        memory.checkRoom(source, WallIndex.heapBytesOf(level, objects));
        spawns.level(level.z()).addObjects(level, objects);
    }

    /** Chooses the spawn and finishes the sink, which puts the new map in place. */
    public MapDefinition finish(ImportedMap map) {
        List<MapObject> objects = new ArrayList<>();
        CellPos spawn = map.spawn();
        play.setStartReason("where the source says");
        for (MapObject object : map.objects()) {
            boolean marksSpawn = map.spawn() == null && object.role() instanceof Role.Spawn;
            CellPos cell = marksSpawn ? spawns.under(object.placement()) : null;
            boolean blocked = marksSpawn && cell == null;
            if (blocked) {
                warnings.add("spawn objects are not used where no player can stand", MarkerObjects.label(object));
            }
            objects.add(blocked ? object.withRole(new Role.Scenery()) : object);
            if (spawn == null && cell != null) {
                spawn = cell;
                play.setStartReason(
                        (MarkerObjects.includes(object) ? "on a tile of " : "on ") + MarkerObjects.label(object));
            }
        }
        MapDefinition definition = MapDefinition.of(
                        mapName, map.levels(), map.tiles(), spawn == null ? defaultSpawn(objects) : spawn)
                .withMovement(map.movement())
                .withBodyCollision(map.bodyCollision())
                .withCeiling(map.ceiling())
                .withTileProperties(tileProperties.of(map.tiles()));
        notePlay(definition, objects);
        sink.finish(definition, objects);
        return definition;
    }

    @Override
    public void close() {
        cells.close();
    }

    private void notePlay(MapDefinition map, List<MapObject> objects) {
        ReachableCells reach = new ReachableCells(spawns, map.spawn(), objects);
        play.setReach(spawns.walkableCells(), reach.reachedCells());
        for (MapObject object : objects) {
            // A target above another level may be in the air on purpose.
            if (object.role() instanceof Role.Portal portal
                    && portal.map() == null
                    && !reach.isWalkable(portal.target())
                    && !map.isLinkedAbove(portal.target().z() - 1)) {
                play.deadPortals().add("nobody can stand at their targets", MarkerObjects.label(object));
            }
            if (object.role() instanceof Role.Portal && !reach.isWalkable(object.placement())) {
                play.deadPortals().add("nobody can step on them", MarkerObjects.label(object));
            }
        }
        // A format that states each cell's rules outright gives no causes of its own.
        if (!play.hasBlockedCells() && !play.hasBlockingObjects()) {
            play.addBlockedCells("that the source makes solid", spawns.solidCells());
            objects.stream()
                    .filter(object -> object.role() instanceof Role.Wall)
                    .forEach(wall -> play.addBlockingObject("that the source makes walls"));
        }
    }

    private CellPos defaultSpawn(List<MapObject> objects) {
        for (MapObject object : objects) {
            CellPos cell = SpawnNames.isEntry(object) ? spawns.under(object.placement()) : null;
            if (cell != null) {
                play.setStartReason("on the first entry, " + MarkerObjects.label(object));
                return cell;
            }
        }
        play.setStartReason("in the middle of the main open area, as nothing marks a start");
        CellPos spawn = spawns.inMainArea(objects.stream()
                .filter(MarkerObjects::isExit)
                .map(MapObject::placement)
                .toList());
        if (spawn == null) {
            warnings.add("there is no cell where a player can stand");
            return CellPos.ORIGIN;
        }
        return spawn;
    }
}
