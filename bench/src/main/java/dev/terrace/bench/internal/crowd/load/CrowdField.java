package dev.terrace.bench.internal.crowd.load;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.SplittableRandom;

/**
 * The ground that a crowd walks on: rows of cells, of which some may be pillars that block steps and sight.
 *
 * @param pillarPercent how many cells in a hundred are pillars
 */
public record CrowdField(int widthCells, int heightCells, int pillarPercent) {
    public static final int VIEW_RADIUS_CELLS = 24;

    private static final int OTHERS_IN_RANGE = 50;

    /** The smallest square on which each of so many players has about 50 others in range. */
    public static CrowdField squareFor(int players, int pillarPercent) {
        int side = 2 * VIEW_RADIUS_CELLS;
        while ((players - 1) * chanceOfRange(side) > OTHERS_IN_RANGE) {
            side++;
        }
        return new CrowdField(side, side, pillarPercent);
    }

    public int cells() {
        return widthCells * heightCells;
    }

    /** A cell's number, row by row. */
    public int cell(int x, int y) {
        return y * widthCells + x;
    }

    public int x(int cell) {
        return cell % widthCells;
    }

    public int y(int cell) {
        return cell / widthCells;
    }

    public boolean contains(int x, int y) {
        return x >= 0 && x < widthCells && y >= 0 && y < heightCells;
    }

    public boolean isOpen(int x, int y) {
        return contains(x, y) && Math.floorMod(HashCommon.murmurHash3(cell(x, y) + 1), 100) >= pillarPercent;
    }

    /** A different open cell for each player, at random within a band of rows. */
    public int[] scatter(int players, int firstRow, int endRow) {
        return new SplittableRandom(firstRow)
                .ints(cell(0, firstRow), cell(0, endRow))
                .filter(cell -> isOpen(x(cell), y(cell)))
                .distinct()
                .limit(players)
                .toArray();
    }

    /** The probability that two random points of a square lie within the view radius of each other. */
    private static double chanceOfRange(int sideCells) {
        double reach = (double) VIEW_RADIUS_CELLS / sideCells;
        return Math.PI * Math.pow(reach, 2) - 8 * Math.pow(reach, 3) / 3 + Math.pow(reach, 4) / 2;
    }
}
