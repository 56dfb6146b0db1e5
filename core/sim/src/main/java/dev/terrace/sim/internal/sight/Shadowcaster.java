package dev.terrace.sim.internal.sight;

import dev.terrace.sim.internal.cells.CellBitRows;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.WorldLimits;
import java.util.Arrays;

/**
 * Computes a field of view by symmetric shadowcasting, a run of cells at a time. A clear cell is seen if the line
 * between the two centres crosses no opaque cell, where an opaque cell counts as the diamond inside its square. The
 * line may graze diamonds on one side only. From inside an opaque cell nothing else is seen, just as nothing sees into
 * one.
 *
 * <p>It is immutable.
 */
public final class Shadowcaster {
    private final int radius;
    private final int side;

    /** For each distance in rows from the eye, how many columns the circle of the view reaches to either side. */
    private final int[] halfWidths;

    private final long[] disc;

    public Shadowcaster(int radiusCells) {
        radius = WorldLimits.checkRange("the view radius", radiusCells, 1, SimLimits.MAX_VIEW_RADIUS_CELLS);
        side = 2 * radius + 1;
        halfWidths = new int[radius + 1];
        Arrays.setAll(halfWidths, depth -> (int) Math.sqrt(radius * radius - depth * depth));
        disc = new long[side];
        Arrays.setAll(disc, row -> span(-halfWidths[Math.abs(row - radius)], halfWidths[Math.abs(row - radius)]));
    }

    /** The view from a cell, where {@code opacity} has a bit set for each opaque cell. */
    public FieldOfView cast(CellBitRows opacity, int x, int y, int z) {
        long[] opaqueRows = new long[Long.SIZE];
        opacity.copySquare(x - radius, y - radius, z, side, opaqueRows);
        if (isAllClear(opaqueRows)) {
            return new FieldOfView(x - radius, y - radius, disc, disc);
        }
        long[] seen = new long[Long.SIZE];
        seen[radius] = span(0, 0);
        if ((opaqueRows[radius] & span(0, 0)) == 0) {
            scanAllQuarters(opaqueRows, seen);
        }
        long[] clear = new long[side];
        for (int row = 0; row < side; row++) {
            clear[row] = seen[row] & ~opaqueRows[row];
        }
        return new FieldOfView(x - radius, y - radius, Arrays.copyOf(seen, side), clear);
    }

    private boolean isAllClear(long[] opaqueRows) {
        long any = 0;
        for (int row = 0; row < side; row++) {
            any |= opaqueRows[row] & disc[row];
        }
        return any == 0;
    }

    /** Scans all four quarters. West and east are scanned as the north and south of the transposed square. */
    private void scanAllQuarters(long[] opaqueRows, long[] seen) {
        long[] opaqueColumns = opaqueRows.clone();
        transpose(opaqueColumns);
        scan(opaqueColumns, seen, -1, 1, -1, 1, 1, 1);
        scan(opaqueColumns, seen, 1, 1, -1, 1, 1, 1);
        transpose(seen);
        scan(opaqueRows, seen, -1, 1, -1, 1, 1, 1);
        scan(opaqueRows, seen, 1, 1, -1, 1, 1, 1);
    }

    /**
     * Scans the row at a distance from the eye, between two slopes, and then the rows behind each gap in it. Each slope
     * is a fraction of columns over rows.
     */
    private void scan(
            long[] opaque, long[] seen, int sign, int depth, int fromColumns, int fromRows, int toColumns, int toRows) {
        int first = Math.max(Math.floorDiv(2 * depth * fromColumns + fromRows, 2 * fromRows), -halfWidths[depth]);
        int last = Math.min(-Math.floorDiv(toRows - 2 * depth * toColumns, 2 * toRows), halfWidths[depth]);
        int row = radius + sign * depth;
        long touched = span(first, last);
        long centred = span(
                first * fromRows >= depth * fromColumns ? first : first + 1,
                last * toRows <= depth * toColumns ? last : last - 1);
        seen[row] |= centred | (touched & opaque[row]);

        long gaps = depth < radius ? touched & ~opaque[row] : 0;
        while (gaps != 0) {
            int start = Long.numberOfTrailingZeros(gaps);
            int end = start + Long.numberOfTrailingZeros(~(gaps >>> start));
            gaps &= -1L << end;
            boolean wallBefore = start - radius > first;
            boolean wallAfter = end - radius <= last;
            scan(
                    opaque,
                    seen,
                    sign,
                    depth + 1,
                    wallBefore ? 2 * (start - radius) - 1 : fromColumns,
                    wallBefore ? 2 * depth : fromRows,
                    wallAfter ? 2 * (end - radius) - 1 : toColumns,
                    wallAfter ? 2 * depth : toRows);
        }
    }

    /** A mask of the columns from {@code first} to {@code last}, which are counted from the eye's column. */
    private long span(int first, int last) {
        return first > last ? 0 : ((1L << (last - first + 1)) - 1) << (first + radius);
    }

    /** Transposes a matrix of 64 x 64 bits, by swapping ever smaller blocks. */
    private static void transpose(long[] rows) {
        long lowHalves = 0xFFFFFFFFL;
        for (int size = Long.SIZE / 2; size > 0; size >>= 1, lowHalves ^= lowHalves << size) {
            for (int block = 0; block < Long.SIZE; block += 2 * size) {
                for (int row = block; row < block + size; row++) {
                    long difference = (rows[row] >>> size ^ rows[row + size]) & lowHalves;
                    rows[row] ^= difference << size;
                    rows[row + size] ^= difference;
                }
            }
        }
    }
}
