package dev.terrace.server.internal.disclosure;

import dev.terrace.server.internal.chunk.CellMask;
import dev.terrace.server.internal.chunk.ChunkVersion;
import dev.terrace.server.internal.chunk.PlayerLayers;
import dev.terrace.world.ContentHash;
import dev.terrace.world.chunk.CellChange;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.TileTypes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What one player knows of one chunk under fog: a copy that has only the cells that it saw, as they were then. */
final class MaskedChunk {
    private final int[] currentWhole = new int[ChunkPos.SIDE_CELLS];
    private final int[] currentFloors = new int[ChunkPos.SIDE_CELLS];
    private final Fog fog;
    private ChunkVersion version;
    private boolean seen;

    /** The hash of the real chunk from which the cells in {@code currentWhole} and {@code currentFloors} were copied. */
    private @Nullable ContentHash comparedWith;

    MaskedChunk(ChunkVersion version, Fog fog) {
        this.version = version;
        this.fog = fog;
        seen = !version.chunk().isEmpty();
    }

    boolean isSeen() {
        return seen;
    }

    /** The kind of fog under which it was gathered. */
    Fog fog() {
        return fog;
    }

    ChunkVersion version() {
        return version;
    }

    /**
     * Copies the cells in the masks from the real chunk, and returns whether the player has learnt anything.
     *
     * @param floorOnlyRows cells of which only the tiles that close the boundary under them show
     */
    boolean see(ChunkVersion real, int[] wholeRows, int[] floorOnlyRows, Level level, TileTypes types) {
        if (!real.hash().equals(comparedWith)) {
            comparedWith = real.hash();
            Arrays.fill(currentWhole, 0);
            Arrays.fill(currentFloors, 0);
        }
        List<CellChange> changes = new ArrayList<>();
        for (int row = 0; row < ChunkPos.SIDE_CELLS; row++) {
            int whole = wholeRows[row] & ~currentWhole[row];
            currentWhole[row] |= whole;
            int floors = floorOnlyRows[row] & ~currentWhole[row] & ~currentFloors[row];
            currentFloors[row] |= floors;
            for (int bits = whole | floors; bits != 0; bits &= bits - 1) {
                int cell = row << ChunkPos.SHIFT | Integer.numberOfTrailingZeros(bits);
                boolean isWhole = (whole & Integer.lowestOneBit(bits)) != 0;
                for (Layer layer : level.layers()) {
                    TileStack known = version.chunk().get(layer.id(), cell);
                    TileStack now = real.chunk().get(layer.id(), cell);
                    if (!isWhole) {
                        now = layer.solid() ? TileStack.EMPTY : undersideOf(now, types);
                        known = layer.solid() ? TileStack.EMPTY : undersideOf(known, types);
                    }
                    if (!now.equals(known)) {
                        changes.add(new CellChange(layer.id(), cell, now));
                    }
                }
            }
        }
        if (!changes.isEmpty()) {
            version = version.with(changes);
        }
        boolean wasSeen = seen;
        seen = wasSeen
                || !changes.isEmpty()
                || anyInside(real.outline(new PlayerLayers(level, types)).inside(), wholeRows);
        return !changes.isEmpty() || seen != wasSeen;
    }

    private static boolean anyInside(CellMask inside, int[] rows) {
        return IntStream.range(0, rows.length).anyMatch(row -> (inside.row(row) & rows[row]) != 0);
    }

    private static TileStack undersideOf(TileStack stack, TileTypes types) {
        return new TileStack(stack.tiles().stream()
                .filter(tile -> {
                    TileType type = types.find(tile.type());
                    return type != null && CellFlags.closesBoundary(CellFlags.of(type.traits()));
                })
                .toList());
    }
}
