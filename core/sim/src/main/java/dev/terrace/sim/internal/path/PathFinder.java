package dev.terrace.sim.internal.path;

import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.space.Direction;
import it.unimi.dsi.fastutil.longs.LongHeapPriorityQueue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * An A* search in eight directions, bounded in work and range by {@link SimLimits}. It is deterministic, so the same
 * request always gives the same path. It keeps its memory from one search to the next, so use it from one thread.
 */
public final class PathFinder {
    public static final int STRAIGHT_COST = 10;

    /** How good a path must be. */
    public enum Quality {
        SHORTEST(2),
        /** At most half as long again as the shortest, and mostly far closer. Among obstacles it takes a fraction of the work. */
        SHORT(3);

        /** The weight of the estimated remaining cost. */
        private final int weightInHalves;

        Quality(int weightInHalves) {
            this.weightInHalves = weightInHalves;
        }
    }

    /** The cell that a search heads for, as an offset from its start. With a weight of 0 it spreads evenly. */
    private record Aim(int dx, int dy, int weightInHalves) {
        static final Aim NONE = new Aim(0, 0, 0);

        int estimateFrom(int fromDx, int fromDy) {
            return (int) cost(dx - fromDx, dy - fromDy) * weightInHalves / 2;
        }

        boolean isOutOfRange() {
            return Math.max(Math.abs(dx), Math.abs(dy)) > RANGE;
        }
    }

    private static final int DIAGONAL_COST = 14;
    private static final int RANGE = SimLimits.MAX_PATH_RANGE_CELLS;

    /** An entry of the queue is a long that holds a total cost, a remaining cost and a cell, in that order of rank. */
    private static final int FIELD_BITS = 21;

    private static final int FIELD_MASK = (1 << FIELD_BITS) - 1;

    /** A goal that is farther than this is aimed at as if it were this far, so that costs fit their fields. */
    private static final int MAX_AIM_CELLS = 1 << 14;

    private final LongHeapPriorityQueue open = new LongHeapPriorityQueue();
    private final SearchNodes nodes = new SearchNodes();

    /** Finds a shortest path to a cell, or else a path towards it. */
    public Route find(StepGrid grid, int fromX, int fromY, int toX, int toY) {
        return find(grid, fromX, fromY, toX, toY, SimLimits.MAX_PATH_SEARCH_CELLS, Quality.SHORTEST);
    }

    /** Searches at most a number of cells. It ends beside a cell that cannot be entered, as no search would get nearer. */
    public Route find(StepGrid grid, int fromX, int fromY, int toX, int toY, int maxCells, Quality quality) {
        PathGrid.Spots ends = (x, y) -> {
            long distance = Math.abs((long) toX - x) + Math.abs((long) toY - y);
            return distance == 0 || (distance == 1 && !grid.canEnter(toX, toY));
        };
        Route route = find(grid, fromX, fromY, toX, toY, ends, maxCells, quality);
        boolean endsBeside = route.complete() && (fromX != toX || fromY != toY) && !grid.canEnter(toX, toY);
        return endsBeside ? new Route(route.steps(), false, route.examinedCells()) : route;
    }

    /** Searches towards a cell, and stops at the first of some goals that it meets. */
    public Route find(
            StepGrid grid,
            int fromX,
            int fromY,
            int toX,
            int toY,
            PathGrid.Spots goals,
            int maxCells,
            Quality quality) {
        long farthest = Math.max(MAX_AIM_CELLS, Math.max(Math.abs((long) toX - fromX), Math.abs((long) toY - fromY)));
        int aimX = (int) (((long) toX - fromX) * MAX_AIM_CELLS / farthest);
        int aimY = (int) (((long) toY - fromY) * MAX_AIM_CELLS / farthest);
        return search(grid, fromX, fromY, new Aim(aimX, aimY, quality.weightInHalves), goals, maxCells);
    }

    /** Finds a shortest path to the nearest of some goals. If it finds none, the route has no steps. */
    public Route findNearest(StepGrid grid, int fromX, int fromY, PathGrid.Spots goals, int maxCells) {
        return search(grid, fromX, fromY, Aim.NONE, goals, maxCells);
    }

    /** What a shortest path across open ground costs. */
    public static long cost(long dx, long dy) {
        long longer = Math.max(Math.abs(dx), Math.abs(dy));
        long shorter = Math.min(Math.abs(dx), Math.abs(dy));
        return STRAIGHT_COST * (longer - shorter) + DIAGONAL_COST * shorter;
    }

    /** If the aim is out of range, the first cell at the edge of the range that is nearer than any before ends the search. */
    private Route search(StepGrid grid, int fromX, int fromY, Aim aim, PathGrid.Spots goals, int maxCells) {
        open.clear();
        nodes.clear();
        int nearest = SearchNodes.at(0, 0);
        int leastRemaining = aim.estimateFrom(0, 0);
        int examined = 0;
        offer(0, 0, 0, Direction.N, aim);
        while (!open.isEmpty() && examined < maxCells) {
            long entry = open.dequeueLong();
            int node = (int) entry & FIELD_MASK;
            if (!nodes.close(node)) {
                continue;
            }
            examined++;
            int dx = SearchNodes.dxOf(node);
            int dy = SearchNodes.dyOf(node);
            if (goals.contains(fromX + dx, fromY + dy)) {
                return routeTo(node, true, examined);
            }
            int remaining = (int) (entry >> FIELD_BITS) & FIELD_MASK;
            if (remaining < leastRemaining) {
                nearest = node;
                leastRemaining = remaining;
                if (aim.isOutOfRange() && Math.max(Math.abs(dx), Math.abs(dy)) == RANGE) {
                    break;
                }
            }
            expand(dx, dy, nodes.costOf(node), grid.openWays(fromX + dx, fromY + dy), aim);
        }
        return routeTo(nearest, false, examined);
    }

    private void expand(int dx, int dy, int costSoFar, int openWays, Aim aim) {
        for (int ways = openWays; ways != 0; ways &= ways - 1) {
            Direction way = Direction.ALL.get(Integer.numberOfTrailingZeros(ways));
            int nextX = dx + way.dx();
            int nextY = dy + way.dy();
            if (Math.max(Math.abs(nextX), Math.abs(nextY)) <= RANGE) {
                offer(nextX, nextY, costSoFar + (way.isDiagonal() ? DIAGONAL_COST : STRAIGHT_COST), way, aim);
            }
        }
    }

    private void offer(int dx, int dy, int cost, Direction cameBy, Aim aim) {
        int node = SearchNodes.at(dx, dy);
        if (nodes.reach(node, cost, cameBy)) {
            long remaining = aim.estimateFrom(dx, dy);
            open.enqueue(((cost + remaining) << (2 * FIELD_BITS)) | (remaining << FIELD_BITS) | node);
        }
    }

    private Route routeTo(int end, boolean complete, int examined) {
        List<Direction> steps = new ArrayList<>();
        for (int node = end; node != SearchNodes.at(0, 0); ) {
            Direction way = nodes.cameBy(node);
            steps.add(way);
            node = SearchNodes.at(SearchNodes.dxOf(node) - way.dx(), SearchNodes.dyOf(node) - way.dy());
        }
        Collections.reverse(steps);
        return new Route(steps, complete, examined);
    }
}
