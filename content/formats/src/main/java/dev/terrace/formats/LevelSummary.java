package dev.terrace.formats;

import dev.terrace.formats.internal.convention.MarkerTiles;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.chunk.ChunkLayer;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.ChunkTraits;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileTypes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one level holds.
 *
 * @param tiles placed tiles in all layers, hidden ones too
 * @param flipped those of them that are flipped or turned
 * @param bounds of the placed tiles, or null if there are none
 * @param floor the number of cells with that trait, as are {@code solid} and {@code opaque}
 * @param wallArea what its polygon walls cover together, in square world units
 */
public record LevelSummary(
        long tiles, long flipped, @Nullable CellBox bounds, long floor, long solid, long opaque, double wallArea) {

    /** Counts a level, holding one chunk at a time. Call it on the thread that may read the map. */
    public static LevelSummary of(MapSource map, Level level) {
        TileTypes types = map.definition().tiles();
        LevelSummary sum = new LevelSummary(
                0, 0, null, 0, 0, 0, WallIndex.of(level, map.objects()).areaSquareUnits());
        for (ChunkPos pos : map.chunkPositions(level.z())) {
            Chunk chunk = map.chunk(pos);
            sum = sum.plus(ofTraits(new ChunkTraits(pos, chunk, level, types)));
            for (ChunkLayer layer : chunk.layers()) {
                sum = sum.plus(ofTiles(pos, layer, types));
            }
        }
        return sum;
    }

    private static LevelSummary ofTraits(ChunkTraits traits) {
        return new LevelSummary(
                0,
                0,
                null,
                count(traits, CellFlags.FLOOR),
                count(traits, CellFlags.SOLID),
                count(traits, CellFlags.OPAQUE),
                0);
    }

    private static int count(ChunkTraits traits, int flag) {
        int count = 0;
        for (int cell = 0; cell < ChunkPos.CELLS; cell++) {
            count += (traits.flags(cell) & flag) == 0 ? 0 : 1;
        }
        return count;
    }

    private static LevelSummary ofTiles(ChunkPos pos, ChunkLayer layer, TileTypes types) {
        List<List<Tile>> byPalette = layer.palette().stream()
                .map(stack -> MarkerTiles.without(stack, types))
                .toList();
        int tiles = 0;
        int flipped = 0;
        int usedColumns = 0;
        int usedRows = 0;
        for (int cell = 0; cell < ChunkPos.CELLS; cell++) {
            List<Tile> stack = byPalette.get(layer.paletteIndex(cell));
            for (int i = 0; i < stack.size(); i++) {
                tiles++;
                flipped += stack.get(i).flips() == 0 ? 0 : 1;
                usedColumns |= 1 << (cell % ChunkPos.SIDE_CELLS);
                usedRows |= 1 << (cell / ChunkPos.SIDE_CELLS);
            }
        }
        if (tiles == 0) {
            return new LevelSummary(0, 0, null, 0, 0, 0, 0);
        }
        CellBox bounds = new CellBox(
                pos.minCellX() + Integer.numberOfTrailingZeros(usedColumns),
                pos.minCellY() + Integer.numberOfTrailingZeros(usedRows),
                pos.minCellX() + ChunkPos.SIDE_CELLS - 1 - Integer.numberOfLeadingZeros(usedColumns),
                pos.minCellY() + ChunkPos.SIDE_CELLS - 1 - Integer.numberOfLeadingZeros(usedRows));
        return new LevelSummary(tiles, flipped, bounds, 0, 0, 0, 0);
    }

    private LevelSummary plus(LevelSummary other) {
        CellBox both = bounds == null ? other.bounds : other.bounds == null ? bounds : bounds.union(other.bounds);
        return new LevelSummary(
                tiles + other.tiles,
                flipped + other.flipped,
                both,
                floor + other.floor,
                solid + other.solid,
                opaque + other.opaque,
                wallArea + other.wallArea);
    }
}
