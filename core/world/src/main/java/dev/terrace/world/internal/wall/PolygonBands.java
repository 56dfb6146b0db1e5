package dev.terrace.world.internal.wall;

import java.util.ArrayList;
import java.util.List;

/**
 * Finds those polygons of a wall cell that are near a box. A larger level has larger cells, and without this each line of
 * sight would take longer there. The cell is divided into bands along both axes, each with a bit for every polygon.
 * Immutable.
 */
final class PolygonBands {
    private static final int BAND_BITS = 5;
    private static final int BANDS = 1 << BAND_BITS;
    private static final int MOST_UNBANDED_POLYGONS = 4;

    // The bits of a band say which polygons reach into it or beyond it, towards each of the four sides.
    private static final int LEFTWARDS = 0;
    private static final int UPWARDS = BANDS;
    private static final int RIGHTWARDS = 2 * BANDS;
    private static final int DOWNWARDS = 3 * BANDS;

    private final List<WallPolygon> polygons;
    private final int shift;
    private final int words;
    private final long[] bits;

    PolygonBands(WallCell cell) {
        polygons = cell.polygons();
        int side = cell.grid().sideSubunits();
        shift = Integer.SIZE - Integer.numberOfLeadingZeros(side - 1) - BAND_BITS;
        words = polygons.size() <= MOST_UNBANDED_POLYGONS ? 0 : (polygons.size() - 1) / Long.SIZE + 1;
        bits = new long[4 * BANDS * words];
        for (int i = 0; words > 0 && i < polygons.size(); i++) {
            WallPolygon polygon = polygons.get(i);
            for (int band = 0; band < BANDS; band++) {
                long start = (long) band << shift;
                long end = start + (1L << shift);
                set(LEFTWARDS + band, i, polygon.isNear(0, 0, end, side));
                set(UPWARDS + band, i, polygon.isNear(0, 0, side, end));
                set(RIGHTWARDS + band, i, polygon.isNear(start, 0, side, side));
                set(DOWNWARDS + band, i, polygon.isNear(0, start, side, side));
            }
        }
    }

    /** See {@link WallCells#polygonsNear}. */
    List<WallPolygon> near(long left, long top, long right, long bottom) {
        if (words == 0) {
            return polygons;
        }
        List<WallPolygon> near = new ArrayList<>();
        for (int word = 0; word < words; word++) {
            long found = bitsAt(LEFTWARDS, right, word)
                    & bitsAt(UPWARDS, bottom, word)
                    & bitsAt(RIGHTWARDS, left, word)
                    & bitsAt(DOWNWARDS, top, word);
            for (; found != 0; found &= found - 1) {
                near.add(polygons.get(word * Long.SIZE + Long.numberOfTrailingZeros(found)));
            }
        }
        return near;
    }

    private long bitsAt(int way, long subunits, int word) {
        int band = (int) Math.max(0, Math.min(BANDS - 1, subunits >> shift));
        return bits[(way + band) * words + word];
    }

    private void set(int row, int polygon, boolean reaches) {
        if (reaches) {
            bits[row * words + polygon / Long.SIZE] |= 1L << (polygon % Long.SIZE);
        }
    }
}
