package dev.terrace.formats.internal.tiled.objects;

import static java.util.Objects.requireNonNull;

import dev.terrace.formats.internal.job.LayerCells;
import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.formats.internal.tiled.geometry.GridCoordinates;
import dev.terrace.formats.internal.tiled.tiles.TileRegistry;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.tilewall.DerivedWalls;
import dev.terrace.world.internal.tilewall.WallPlacements;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TileStack;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Gathers the walls that the collision shapes of an import's tiles make. */
public final class TileWalls {
    private final WallPlacements placements;
    private final TileRegistry tiles;
    private final List<Placement> ofCells = new ArrayList<>();
    private final List<Placement> ofObjects = new ArrayList<>();

    public TileWalls(GridCoordinates coordinates, TileRegistry tiles) {
        this.placements = new WallPlacements(coordinates.grid(), tiles);
        this.tiles = tiles;
    }

    public void addLayer(int z, Layer layer, LayerCells cells) {
        Int2ObjectOpenHashMap<TileStack> stacks = new Int2ObjectOpenHashMap<>();
        IntFunction<TileStack> shaped = value -> {
            TileStack stack = cells.meaning().apply(value);
            return placements.hasShapes(stack) ? stack : TileStack.EMPTY;
        };
        stacks.put(0, TileStack.EMPTY);
        for (ChunkPos pos : cells.grid().chunkPositions(z)) {
            int[] values = requireNonNull(cells.grid().chunk(ChunkPos.key(pos.x(), pos.y(), 0)));
            if (!isPastLimit()) {
                ofCells.addAll(placements.inChunk(pos, layer, index -> stacks.computeIfAbsent(values[index], shaped)));
            }
        }
    }

    public void addObject(MapObject object) {
        ofObjects.addAll(placements.of(object));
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

    private boolean isPastLimit() {
        return ofCells.size() > FormatLimits.MAX_TILE_WALLS;
    }
}
