package dev.terrace.formats.internal.ldtk;

import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.world.WorldLimits;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Works out the {@link CellKind} of each cell of one room. A layer's grid may be finer or coarser than the cells, so
 * each cell is split into quarters, and takes the strongest kind that at least two of them reach.
 */
final class RoomCells {
    private final int cellPx;
    private final long minX;
    private final long minY;
    private final int columns;
    private final int rows;
    private final CellKind[] quarters;

    /** The quarters that have a bridge on a layer above the one that is being read. */
    private final BitSet bridged = new BitSet();

    private final BitSet opened = new BitSet();

    /** A room that is off the grid is snapped to the nearest cell, so that no passage in it gets narrower. */
    RoomCells(Room room, int cellPx) {
        this.cellPx = cellPx;
        this.minX = Math.round((double) room.xPx() / cellPx);
        this.minY = Math.round((double) room.yPx() / cellPx);
        this.columns = (room.widthPx() + cellPx - 1) / cellPx;
        this.rows = (room.heightPx() + cellPx - 1) / cellPx;
        int cells = WorldLimits.checkRange(
                "the number of cells in a level", (long) columns * rows, 1, FormatLimits.MAX_LDTK_LEVEL_CELLS);
        this.quarters = new CellKind[4 * cells];
        Arrays.fill(quarters, CellKind.PLAIN);
    }

    /** Applies a kind to a square, whose position is in pixels from the room's corner. */
    void cover(long xPx, long yPx, int sidePx, CellKind kind) {
        int right = quarterFrom(xPx + sidePx, columns);
        int bottom = quarterFrom(yPx + sidePx, rows);
        for (int y = quarterFrom(yPx, rows); y < bottom; y++) {
            for (int x = quarterFrom(xPx, columns); x < right; x++) {
                int quarter = y * 2 * columns + x;
                if (bridged.get(quarter) && kind != CellKind.WALL) {
                    opened.set(y / 2 * columns + x / 2, kind != CellKind.PLAIN || opened.get(y / 2 * columns + x / 2));
                } else {
                    quarters[quarter] = quarters[quarter].and(kind);
                }
            }
        }
    }

    /** Ends a layer. Layers must be read from the top down, so that a bridge opens only what lies under it. */
    void endLayer() {
        for (int quarter = 0; quarter < quarters.length; quarter++) {
            bridged.set(quarter, quarters[quarter] == CellKind.BRIDGE);
        }
    }

    int openedCells() {
        return opened.cardinality();
    }

    void writeTo(LdtkLevelBuilder levelBuilder) {
        CellKind[] four = new CellKind[4];
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++) {
                System.arraycopy(quarters, 2 * (2 * y * columns + x), four, 0, 2);
                System.arraycopy(quarters, 2 * ((2 * y + 1) * columns + x), four, 2, 2);
                Arrays.sort(four);
                levelBuilder.mark(minX + x, minY + y, four[2]);
            }
        }
    }

    /** The index, along one axis, of the first quarter whose middle is at or after a pixel. */
    private int quarterFrom(long px, int cells) {
        return (int) Math.max(0, Math.min(2.0 * cells, Math.ceil(2.0 * px / cellPx - 0.5)));
    }
}
