package dev.terrace.formats.internal.ldtk;

import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.world.WorldLimits;
import java.util.Arrays;

/**
 * What each cell of one room means to the rules. A layer's grid may be finer or coarser than the cells, so each cell is
 * judged by its four quarters, and takes the strongest meaning that two of them have.
 */
final class RoomRules {
    private final int cellPx;
    private final long minX;
    private final long minY;
    private final int columns;
    private final int rows;
    private final Meaning[] quarters;

    /** A room that is off the grid is taken to the nearest cell, so that no passage in it gets narrower. */
    RoomRules(Room room, int cellPx) {
        this.cellPx = cellPx;
        this.minX = Math.round((double) room.xPx() / cellPx);
        this.minY = Math.round((double) room.yPx() / cellPx);
        this.columns = (room.widthPx() + cellPx - 1) / cellPx;
        this.rows = (room.heightPx() + cellPx - 1) / cellPx;
        int cells = WorldLimits.checkRange(
                "the number of cells in a level", (long) columns * rows, 1, FormatLimits.MAX_LDTK_LEVEL_CELLS);
        this.quarters = new Meaning[4 * cells];
        Arrays.fill(quarters, Meaning.PLAIN);
    }

    /** Gives a meaning to a square, in pixels from the room's corner. */
    void cover(long xPx, long yPx, int sidePx, Meaning meaning) {
        int right = quarterFrom(xPx + sidePx, columns);
        int bottom = quarterFrom(yPx + sidePx, rows);
        for (int y = quarterFrom(yPx, rows); y < bottom; y++) {
            for (int x = quarterFrom(xPx, columns); x < right; x++) {
                quarters[y * 2 * columns + x] = quarters[y * 2 * columns + x].and(meaning);
            }
        }
    }

    void writeTo(Storey storey) {
        Meaning[] four = new Meaning[4];
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++) {
                System.arraycopy(quarters, 2 * (2 * y * columns + x), four, 0, 2);
                System.arraycopy(quarters, 2 * ((2 * y + 1) * columns + x), four, 2, 2);
                Arrays.sort(four);
                storey.mark(minX + x, minY + y, four[2]);
            }
        }
    }

    /** The first quarter whose middle is not before a pixel. */
    private int quarterFrom(long px, int cells) {
        return (int) Math.max(0, Math.min(2.0 * cells, Math.ceil(2.0 * px / cellPx - 0.5)));
    }
}
