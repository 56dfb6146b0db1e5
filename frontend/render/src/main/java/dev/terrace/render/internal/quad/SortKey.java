package dev.terrace.render.internal.quad;

/**
 * One long that orders quads across chunks, levels and actors. From the most significant part: level, {@link DrawBand},
 * slot in the band, row, and rank in the row. The first three make a <em>pass</em>. Rows are relative to a mesh's
 * chunk, and {@link #moved} makes the keys of two meshes comparable.
 */
public final class SortKey {
    /** The rank of actors, which is after that of every layer. */
    public static final int LAST_RANK = 4095;

    /** The slots from here on come after every layer's. */
    public static final int FIRST_FREE_SLOT = 4000;

    private static final int STEPS_PER_ROW = 16;
    private static final long UPWARD = 1;
    private static final int RANK_SHIFT = 1;
    private static final int ROW_SHIFT = 13;
    private static final int PASS_SHIFT = 36;
    private static final int SLOT_BITS = 12;
    private static final int BAND_BITS = 3;
    private static final long ROW_ZERO = 1 << 22;

    private SortKey() {}

    public static int pass(int z, DrawBand band, int slot) {
        return (((z << BAND_BITS) + band.order) << SLOT_BITS) + slot;
    }

    /** The pass of the plain caps that a level's blocks get where the level above is cut away. */
    public static int capPass(int z) {
        return pass(z, DrawBand.COVERED_TOPS, FIRST_FREE_SLOT);
    }

    /** A key in a pass that is painted from the top of the screen down. */
    public static long of(int pass, double row, int rank) {
        long steps = (long) Math.max(-ROW_ZERO / 2.0, Math.min(ROW_ZERO / 2.0, Math.floor(row * STEPS_PER_ROW)));
        return ((long) pass << PASS_SHIFT) + ((ROW_ZERO + steps) << ROW_SHIFT) + ((long) rank << RANK_SHIFT);
    }

    /** A key in a pass that is painted from the bottom of the screen up. */
    public static long upward(int pass, double row) {
        return of(pass, -row, 0) | UPWARD;
    }

    /** The same key, as seen from an origin that is so many rows farther from the viewer. */
    public static long moved(long key, int rows) {
        long steps = ((long) rows * STEPS_PER_ROW) << ROW_SHIFT;
        return (key & UPWARD) == 0 ? key + steps : key - steps;
    }

    public static int passOf(long key) {
        return (int) (key >> PASS_SHIFT);
    }

    /** A key that is less than every key of a pass, and greater than those of earlier passes. */
    public static long startOf(int pass) {
        return (long) pass << PASS_SHIFT;
    }

    /** The first pass of the same band and level. */
    public static int firstOfBand(int pass) {
        return pass >> SLOT_BITS << SLOT_BITS;
    }

    public static boolean isIn(int pass, DrawBand band) {
        return (pass >> SLOT_BITS & ((1 << BAND_BITS) - 1)) == band.order;
    }
}
