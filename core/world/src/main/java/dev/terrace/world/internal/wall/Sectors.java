package dev.terrace.world.internal.wall;

/**
 * Divides the directions around an eye into sectors, which run clockwise from east. They are measured along a diamond, which
 * needs no trigonometry. To match, the <em>depth</em> of a point is the sum of its distances from the eye on both axes.
 */
final class Sectors {
    /** The depth of each ray, which is also the number of sectors in a quarter. */
    static final int RAY_DEPTH = 32;

    static final int COUNT = 4 * RAY_DEPTH;

    private Sectors() {}

    /** The sector of a point other than the eye. No whole numbers of this size round into the wrong one. */
    static int of(long x, long y) {
        double down = (double) y / (double) depthOf(x, y);
        double quarters = x < 0 ? 2 - down : y < 0 ? 4 + down : down;
        return Math.min(COUNT - 1, (int) (quarters * RAY_DEPTH));
    }

    static long depthOf(long x, long y) {
        return Math.abs(x) + Math.abs(y);
    }

    /** The x of the ray along which a sector begins. Sectors may be counted on past a full turn. */
    static int rayX(int sector) {
        return Math.abs(sector % COUNT - 2 * RAY_DEPTH) - RAY_DEPTH;
    }

    static int rayY(int sector) {
        return rayX(sector + 3 * RAY_DEPTH);
    }
}
