package dev.terrace.sim.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.sim.internal.cells.CellFlagSource;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.sim.internal.path.PathFinder;
import dev.terrace.sim.internal.path.PathGrid;
import dev.terrace.sim.internal.path.Route;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class PathFinderTest {
    private static final int SIDE = 14;
    private static final int GRASS = CellFlags.INSIDE | CellFlags.FLOOR | CellFlags.LAND;
    private static final int[] KINDS = {GRASS, GRASS, GRASS, GRASS, GRASS, CellFlags.INSIDE, CellFlagSource.UNKNOWN};

    @Test
    void pathsAreLegalAndAsShortAsAnExhaustiveSearchFinds() {
        PathFinder finder = new PathFinder();
        int reached = 0;
        for (int seed = 0; seed < 200; seed++) {
            int[] kinds = new Random(seed).ints(SIDE * SIDE, 0, KINDS.length).toArray();
            CellFlagSource cells =
                    (x, y, z) -> Math.min(x, y) < 0 || Math.max(x, y) >= SIDE ? 0 : KINDS[kinds[y * SIDE + x]];
            PathGrid grid = PathGrid.of(cells, 0, CellFlags.LAND, seed % 4 == 0);
            CellPos goal = new CellPos(SIDE - 1, seed % SIDE, 0);
            Route route = finder.find(grid, 0, 0, goal.x(), goal.y());

            CellPos at = CellPos.ORIGIN;
            for (Direction way : route.steps()) {
                assertThat(canStep(grid, at, way)).as("seed %d", seed).isTrue();
                at = at.step(way);
            }
            Map<CellPos, Integer> costs = costsFromOrigin(grid);
            assertThat(route.complete()).isEqualTo(at.equals(goal)).isEqualTo(costs.containsKey(goal));
            assertThat(route.steps().stream().mapToInt(PathFinderTest::cost).sum())
                    .isEqualTo(costs.get(at));
            Route quick = finder.find(grid, 0, 0, goal.x(), goal.y(), SIDE * SIDE, PathFinder.Quality.SHORT);
            assertThat(quick.complete()).isEqualTo(route.complete());
            if (quick.complete()) {
                assertThat(quick.steps().stream().mapToInt(PathFinderTest::cost).sum())
                        .isBetween(costs.get(at), costs.get(at) * 3 / 2);
            }
            reached += route.complete() ? 1 : 0;
        }
        assertThat(reached).isBetween(40, 190);
    }

    @Test
    void aSearchForASolidGoalEndsBesideIt() {
        CellFlagSource endless = (x, y, z) -> x == 10 && y == 0 ? 0 : GRASS;

        Route route = new PathFinder().find(PathGrid.of(endless, 0, CellFlags.LAND, false), 0, 0, 10, 0);

        assertThat(route).isEqualTo(new Route(Collections.nCopies(9, Direction.E), false, 10));
    }

    @Test
    void anUnreachableGoalOnEndlessGroundCostsBoundedWorkAndLeadsNextToIt() {
        AtomicInteger reads = new AtomicInteger();
        CellFlagSource endless = (x, y, z) -> {
            reads.incrementAndGet();
            return Math.max(Math.abs(x - 11), Math.abs(y)) == 1 ? 0 : GRASS;
        };
        Route route = new PathFinder().find(PathGrid.of(endless, 0, CellFlags.LAND, false), 0, 0, 11, 0);

        assertThat(route.steps()).isEqualTo(Collections.nCopies(9, Direction.E));
        assertThat(route.complete()).isFalse();
        assertThat(reads.get()).isLessThan(16 * SimLimits.MAX_PATH_SEARCH_CELLS);
    }

    private static Map<CellPos, Integer> costsFromOrigin(PathGrid grid) {
        Map<CellPos, Integer> costs = new HashMap<>(Map.of(CellPos.ORIGIN, 0));
        Deque<CellPos> changed = new ArrayDeque<>(costs.keySet());
        for (CellPos at = changed.poll(); at != null; at = changed.poll()) {
            for (Direction way : Direction.ALL) {
                int cost = costs.get(at) + cost(way);
                if (canStep(grid, at, way) && cost < costs.getOrDefault(at.step(way), Integer.MAX_VALUE)) {
                    costs.put(at.step(way), cost);
                    changed.add(at.step(way));
                }
            }
        }
        return costs;
    }

    private static boolean canStep(PathGrid grid, CellPos at, Direction way) {
        CellPos to = at.step(way);
        return grid.canEnter(to.x(), to.y())
                && (!way.isDiagonal() || (grid.canPass(to.x(), at.y()) && grid.canPass(at.x(), to.y())));
    }

    private static int cost(Direction way) {
        return way.isDiagonal() ? 14 : 10;
    }
}
