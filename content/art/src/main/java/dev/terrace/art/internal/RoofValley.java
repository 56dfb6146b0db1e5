package dev.terrace.art.internal;

import dev.terrace.world.space.Direction;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The slopes in a cell through which the valley between two wings of a roof runs. The higher of the two slopes that
 * form the valley shows, unless one of the opposite slopes is lower still.
 *
 * @param corner the direction of the inner corner from which the valley rises
 * @param heights the least height of each slope in the cell, clockwise from north, or {@link #HIDDEN}
 */
public record RoofValley(Direction corner, List<Integer> heights) {
    /** The height of a slope that is not seen in the cell. */
    public static final int HIDDEN = 9;

    private static final int SAMPLES_PER_SIDE = 8;

    public RoofValley {
        heights = List.copyOf(heights);
    }

    /**
     * The valley in a cell, or null if it misses the cell or lies beyond the ridge.
     *
     * @param distances in cells and clockwise from north: to the inner corner on its two sides, and to the roof's edge
     *     on the others
     */
    public static @Nullable RoofValley at(Direction corner, int... distances) {
        int[] bases = new int[4];
        Arrays.setAll(bases, side -> steepness(side) * distances[side]);
        int one = northOrSouth(corner);
        int other = eastOrWest(corner);
        if (bases[one] >= bases[other] + steepness(other) || bases[other] >= bases[one] + steepness(one)) {
            return null;
        }
        BitSet shown = slopesSeen(corner, bases);
        if (!shown.get(one) && !shown.get(other)) {
            return null;
        }
        shown.set(one);
        shown.set(other);
        int least = shown.stream().map(side -> bases[side]).min().orElseThrow();
        return new RoofValley(
                corner,
                IntStream.range(0, 4)
                        .mapToObj(side -> shown.get(side) ? bases[side] - least : HIDDEN)
                        .toList());
    }

    /** The place, clockwise from north, of the north or south side that touches a corner. */
    public static int northOrSouth(Direction corner) {
        return corner.dy() < 0 ? 0 : 2;
    }

    /** The place, clockwise from north, of the east or west side that touches a corner. */
    public static int eastOrWest(Direction corner) {
        return corner.dx() > 0 ? 1 : 3;
    }

    /** How much the slope from a side rises across one cell. {@link RoofSlopes} says why they differ. */
    static int steepness(int side) {
        return side == 0 || side == 3 ? 2 : 1;
    }

    /** The name of the tile with this valley in a set such as {@code red-roof}. */
    public String tile(String set) {
        return set + "-valley-" + corner.name().toLowerCase(Locale.ROOT) + "-"
                + heights.stream().map(String::valueOf).collect(Collectors.joining());
    }

    private static BitSet slopesSeen(Direction corner, int[] bases) {
        int one = northOrSouth(corner);
        int other = eastOrWest(corner);
        BitSet seen = new BitSet();
        for (int sample = 0; sample < SAMPLES_PER_SIDE * SAMPLES_PER_SIDE; sample++) {
            int row = sample / SAMPLES_PER_SIDE;
            double x = (sample % SAMPLES_PER_SIDE + 0.5) / SAMPLES_PER_SIDE;
            double y = (row + 0.5) / SAMPLES_PER_SIDE;
            double[] at = {bases[0] + 2 * y, bases[1] + 1 - x, bases[2] + 1 - y, bases[3] + 2 * x};
            int valley = at[one] > at[other] ? one : other;
            int opposite = at[one ^ 2] < at[other ^ 2] ? one ^ 2 : other ^ 2;
            seen.set(at[valley] < at[opposite] ? valley : opposite);
        }
        return seen;
    }
}
