package dev.terrace.formats.internal.tiled.objects;

import static java.util.Objects.requireNonNull;

import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.job.LayerCells;
import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.formats.internal.tiled.geometry.GridCoordinates;
import dev.terrace.formats.internal.tiled.tiles.TileRegistry;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.HeapEstimates;
import dev.terrace.world.internal.tilewall.DerivedWalls;
import dev.terrace.world.internal.tilewall.WallPlacements;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileShape;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Gathers the walls that the collision shapes of an import's tiles make. */
public final class TileWalls {
    /** A shape in a cell, before the shapes of its chunk are joined. */
    private static final int HEAP_BYTES_PER_PLACED_SHAPE = 200;

    /** A vertex of a tile's outlines, which are kept for each of the four kinds of cell that a grid may have. */
    private static final int HEAP_BYTES_PER_VERTEX = 300;

    private record StyledTile(Tile tile, Layer.Style style) {}

    private final ImportJob job;
    private final Set<StyledTile> counted = new HashSet<>();
    private final WallPlacements placements;
    private final TileRegistry tiles;
    private final List<Placement> ofCells = new ArrayList<>();
    private final List<Placement> ofObjects = new ArrayList<>();

    public TileWalls(GridCoordinates coordinates, TileRegistry tiles, ImportJob job) {
        this.job = job;
        this.placements = new WallPlacements(coordinates.grid(), tiles);
        this.tiles = tiles;
    }

    public void addLayer(int z, Layer layer, LayerCells cells) {
        Int2ObjectOpenHashMap<TileStack> stacks = new Int2ObjectOpenHashMap<>();
        IntFunction<TileStack> shaped = value -> {
            TileStack stack = cells.meaning().apply(value);
            stack.tiles().forEach(tile -> holdOutlines(tile, layer));
            return placements.hasShapes(stack) ? stack : TileStack.EMPTY;
        };
        stacks.put(0, TileStack.EMPTY);
        for (ChunkPos pos : cells.grid().chunkPositions(z)) {
            int[] values = requireNonNull(cells.grid().chunk(ChunkPos.key(pos.x(), pos.y(), 0)));
            if (!isPastLimit()) {
                IntFunction<TileStack> stackAt = index -> stacks.computeIfAbsent(values[index], shaped);
                job.memory()
                        .checkRoom(job.source(), layer.solid() ? 0 : HEAP_BYTES_PER_PLACED_SHAPE * shapeCount(stackAt));
                ofCells.addAll(placements.inChunk(pos, layer, stackAt));
            }
        }
    }

    public void addObject(MapObject object) {
        for (Placement place : placements.of(object)) {
            job.memory().hold(job.source(), HeapEstimates.of(DerivedWalls.of(object.id(), place)));
            ofObjects.add(place);
        }
    }

    /**
     * The walls, with the ids that follow {@code lastId}. Past the limit, tiles in cells become solid or open instead.
     */
    public List<MapObject> finish(int lastId, ReportNotes omitted) {
        if (isPastLimit()) {
            ofCells.clear();
            tiles.replaceShapesWithCells();
            omitted.add("collision shapes of tiles, as they make over " + FormatLimits.MAX_TILE_WALLS
                    + " walls; a cell that they mostly cover is solid");
        }
        List<MapObject> walls = new ArrayList<>();
        Stream.concat(ofCells.stream(), ofObjects.stream())
                .forEach(place -> walls.add(DerivedWalls.of(
                        WorldLimits.checkRange("an object's id", lastId + 1L + walls.size(), 1, Integer.MAX_VALUE),
                        place)));
        return walls;
    }

    private void holdOutlines(Tile tile, Layer layer) {
        long vertices = shapesOf(tile).stream()
                .mapToLong(shape -> shape.vertices().size())
                .sum();
        if (vertices > 0 && counted.add(new StyledTile(tile, layer.style()))) {
            job.memory().hold(job.source(), HEAP_BYTES_PER_VERTEX * vertices);
        }
    }

    private long shapeCount(IntFunction<TileStack> chunk) {
        long count = 0;
        for (int index = 0; index < ChunkPos.CELLS; index++) {
            for (Tile tile : chunk.apply(index).tiles()) {
                count += shapesOf(tile).size();
            }
        }
        return count;
    }

    private List<TileShape> shapesOf(Tile tile) {
        TileType type = tiles.find(tile.type());
        return type == null ? List.of() : type.traits().shapes();
    }

    private boolean isPastLimit() {
        return ofCells.size() > FormatLimits.MAX_TILE_WALLS;
    }
}
