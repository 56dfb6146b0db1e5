package dev.terrace.sim.internal.path;

import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.space.Direction;
import it.unimi.dsi.fastutil.longs.LongHeapPriorityQueue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntBinaryOperator;

/**
 * An A* search in eight directions, bounded in work and range by {@link SimLimits}. It is deterministic, so the same
 * request always gives the same path. It may be called from any thread.
 */
public final class PathFinder {
    public static final int STRAIGHT_COST = 10;
    private static final int DIAGONAL_COST = 14;

    private static final int RANGE = SimLimits.MAX_PATH_RANGE_CELLS;

    /** An entry of the queue is a long that holds a total cost, a remaining cost and a cell, in that order of rank. */
    private static final int FIELD_BITS = 21;

    /** A goal that is farther than this is aimed at as if it were this far, so that costs fit their fields. */
    private static final int MAX_AIM_CELLS = 1 << 14;

    private final PathGrid grid;
    private final int fromX;
    private final int fromY;
    private final PathGrid.Spots goals;
    private final IntBinaryOperator estimate;
    private final LongHeapPriorityQueue open = new LongHeapPriorityQueue();
    private final SearchNodes nodes = new SearchNodes();

    /** {@code estimate} gives the remaining cost of a cell from its offset to the start. */
    private PathFinder(PathGrid grid, int fromX, int fromY, PathGrid.Spots goals, IntBinaryOperator estimate) {
        this.grid = grid;
        this.fromX = fromX;
        this.fromY = fromY;
        this.goals = goals;
        this.estimate = estimate;
    }

    /** Finds a shortest path to a cell, or else a path towards it. */
    public static Route find(PathGrid grid, int fromX, int fromY, int toX, int toY) {
        return find(grid, fromX, fromY, toX, toY, SimLimits.MAX_PATH_SEARCH_CELLS);
    }

    /** The same within a number of cells. It ends beside a cell that cannot be entered, as no search would get nearer. */
    public static Route find(PathGrid grid, int fromX, int fromY, int toX, int toY, int maxCells) {
        PathGrid.Spots ends = (x, y) -> {
            long distance = Math.abs((long) toX - x) + Math.abs((long) toY - y);
            return distance == 0 || (distance == 1 && !grid.canEnter(toX, toY));
        };
        Route route = find(grid, fromX, fromY, toX, toY, ends, maxCells);
        boolean endsBeside = route.complete() && (fromX != toX || fromY != toY) && !grid.canEnter(toX, toY);
        return endsBeside ? new Route(route.steps(), false, route.examinedCells()) : route;
    }

    /** Searches towards a cell, and stops at the first of some goals that it meets. */
    public static Route find(
            PathGrid grid, int fromX, int fromY, int toX, int toY, PathGrid.Spots goals, int maxCells) {
        long farthest = Math.max(MAX_AIM_CELLS, Math.max(Math.abs((long) toX - fromX), Math.abs((long) toY - fromY)));
        int aimX = (int) (((long) toX - fromX) * MAX_AIM_CELLS / farthest);
        int aimY = (int) (((long) toY - fromY) * MAX_AIM_CELLS / farthest);
        return new PathFinder(grid, fromX, fromY, goals, (dx, dy) -> (int) cost(aimX - dx, aimY - dy))
                .search(maxCells, Math.max(Math.abs(aimX), Math.abs(aimY)) > RANGE);
    }

    /** Finds a shortest path to the nearest of some goals. If it finds none, the route has no steps. */
    public static Route findNearest(PathGrid grid, int fromX, int fromY, PathGrid.Spots goals, int maxCells) {
        return new PathFinder(grid, fromX, fromY, goals, (dx, dy) -> 0).search(maxCells, false);
    }

    /** What a shortest path across open ground costs. */
    public static long cost(long dx, long dy) {
        long longer = Math.max(Math.abs(dx), Math.abs(dy));
        long shorter = Math.min(Math.abs(dx), Math.abs(dy));
        return STRAIGHT_COST * (longer - shorter) + DIAGONAL_COST * shorter;
    }

    /** With {@code endsAtRange}, the first cell at the edge of the range that is nearer than any before ends the search. */
    private Route search(int maxCells, boolean endsAtRange) {
        int nearest = SearchNodes.at(0, 0);
        int leastRemaining = estimate.applyAsInt(0, 0);
        int examined = 0;
        offer(0, 0, 0, Direction.N);
        while (!open.isEmpty() && examined < maxCells) {
            int node = (int) open.dequeueLong() & ((1 << FIELD_BITS) - 1);
            if (!nodes.close(node)) {
                continue;
            }
            examined++;
            int dx = SearchNodes.dxOf(node);
            int dy = SearchNodes.dyOf(node);
            if (goals.contains(fromX + dx, fromY + dy)) {
                return routeTo(node, true, examined);
            }
            if (estimate.applyAsInt(dx, dy) < leastRemaining) {
                nearest = node;
                leastRemaining = estimate.applyAsInt(dx, dy);
                if (endsAtRange && Math.max(Math.abs(dx), Math.abs(dy)) == RANGE) {
                    break;
                }
            }
            expand(dx, dy, nodes.costOf(node));
        }
        return routeTo(nearest, false, examined);
    }

    private void expand(int dx, int dy, int costSoFar) {
        for (int code = 0; code < Direction.ALL.size(); code++) {
            Direction way = Direction.ALL.get(code);
            int nextX = dx + way.dx();
            int nextY = dy + way.dy();
            int cost = costSoFar + (way.isDiagonal() ? DIAGONAL_COST : STRAIGHT_COST);
            if (Math.max(Math.abs(nextX), Math.abs(nextY)) <= RANGE
                    && cost < nodes.costOf(SearchNodes.at(nextX, nextY))
                    && grid.canMove(fromX + dx, fromY + dy, way)) {
                offer(nextX, nextY, cost, way);
            }
        }
    }

    private void offer(int dx, int dy, int cost, Direction cameBy) {
        int node = SearchNodes.at(dx, dy);
        long remaining = estimate.applyAsInt(dx, dy);
        nodes.reach(node, cost, cameBy);
        open.enqueue(((cost + remaining) << (2 * FIELD_BITS)) | (remaining << FIELD_BITS) | node);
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
