package dev.terrace.server.internal.disclosure;

import dev.terrace.world.internal.CellMask;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Point;
import java.util.stream.IntStream;

/** The cells that {@code radius} fog shows around a player: those whose middle is within the scope circle. */
final class FogCircle {
    private static final int RADIUS_CELLS = WallScope.RADIUS_UNITS / Point.UNITS_PER_CELL;

    /** A row of bits for each row of the square around the circle, which at 63 cells just fits a long. */
    private static final long[] ROWS = IntStream.rangeClosed(-RADIUS_CELLS, RADIUS_CELLS)
            .mapToLong(FogCircle::row)
            .toArray();

    private FogCircle() {}

    static CellMask cellsIn(int chunkX, int chunkY, int centreX, int centreY) {
        return CellMask.ofBlock(
                ROWS,
                centreX - RADIUS_CELLS - (chunkX << ChunkPos.SHIFT),
                centreY - RADIUS_CELLS - (chunkY << ChunkPos.SHIFT));
    }

    private static long row(int dy) {
        return IntStream.rangeClosed(-RADIUS_CELLS, RADIUS_CELLS)
                .filter(dx -> Math.hypot(dx, dy) * Point.UNITS_PER_CELL <= WallScope.RADIUS_UNITS)
                .mapToLong(dx -> 1L << (dx + RADIUS_CELLS))
                .sum();
    }
}
