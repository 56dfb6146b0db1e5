package dev.terrace.render.internal.scene;

import it.unimi.dsi.fastutil.longs.LongSet;
import it.unimi.dsi.fastutil.longs.LongSets;

/**
 * The part of the levels over a floor that is left out, so that the player can be seen under a roof. The walls that
 * this uncovers get plain caps. A cutaway never changes.
 *
 * @param floorZ the highest level that stays whole
 * @param topZ the highest level that is cut, or {@link Integer#MAX_VALUE} if all are cut everywhere
 * @param columns the cells over which those levels are cut, by {@link #columnAt}
 */
public record Cutaway(int floorZ, int topZ, LongSet columns) {
    public static final Cutaway NONE = allAbove(Integer.MAX_VALUE);

    /** Takes away every level over a floor, as for a cave, whose roof has no edge. */
    public static Cutaway allAbove(int floorZ) {
        return new Cutaway(floorZ, Integer.MAX_VALUE, LongSets.EMPTY_SET);
    }

    public static long columnAt(int x, int y) {
        return (long) x << Integer.SIZE | Integer.toUnsignedLong(y);
    }

    public boolean isEverywhere() {
        return topZ == Integer.MAX_VALUE;
    }

    public boolean cutsLevel(int z) {
        return z > floorZ && z <= topZ;
    }

    public boolean removes(int x, int y, int z) {
        return cutsLevel(z) && (isEverywhere() || columns.contains(columnAt(x, y)));
    }
}
