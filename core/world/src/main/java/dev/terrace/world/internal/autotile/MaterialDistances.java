package dev.terrace.world.internal.autotile;

import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.Direction;
import java.util.Arrays;

/** For each pair of materials in a terrain set, how many tiles of transition it takes to get from one to the other. */
final class MaterialDistances {
    /** The distance between two materials that no tiles join. It is greater than any real distance. */
    static final int NO_WAY = WorldLimits.MAX_TERRAIN_MATERIALS + 1;

    private final int[][] steps;

    MaterialDistances(int materials, long[] combinations) {
        steps = new int[materials + 1][materials + 1];
        for (int from = 0; from <= materials; from++) {
            Arrays.fill(steps[from], NO_WAY);
            steps[from][from] = 0;
        }
        for (long labels : combinations) {
            join(labels);
        }
        for (int via = 0; via <= materials; via++) {
            for (int[] from : steps) {
                for (int to = 0; to <= materials; to++) {
                    from[to] = Math.min(from[to], from[via] + steps[via][to]);
                }
            }
        }
    }

    int between(int from, int to) {
        return steps[from][to];
    }

    /**
     * Records that the materials on one tile are one step apart. Corners are compared only with corners and edges with
     * edges, because a set of corners has no material on any edge.
     */
    private void join(long labels) {
        for (Direction one : Direction.ALL) {
            for (Direction other : Direction.ALL) {
                int from = TileLabels.get(labels, one);
                int to = TileLabels.get(labels, other);
                if (one.isDiagonal() == other.isDiagonal() && from != to) {
                    steps[from][to] = 1;
                }
            }
        }
    }
}
