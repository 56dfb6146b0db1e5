package dev.terrace.sim.internal.navigation;

import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.sim.internal.path.PathFinder;
import dev.terrace.sim.internal.path.Route;
import dev.terrace.sim.internal.path.StepGrid;
import dev.terrace.world.space.Direction;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The cells of a path, from its start to its end. It is immutable, so several NPCs can share it. */
final class Waypoints {
    /** Each cell takes three ints: its x, its y, and the cost from it to the end. A horde's paths are then few objects. */
    private static final int INTS = 3;

    private final int[] cells;
    private final Cell searchedGoal;
    private final boolean complete;

    /** Takes the array over, and fills in its costs. */
    private Waypoints(int[] cells, Cell searchedGoal, boolean complete) {
        this.cells = cells;
        this.searchedGoal = searchedGoal;
        this.complete = complete;
        cells[cells.length - 1] = 0;
        for (int at = cells.length - 2 * INTS; at >= 0; at -= INTS) {
            int next = at + INTS;
            cells[at + 2] =
                    cells[next + 2] + (int) PathFinder.cost(cells[next] - cells[at], cells[next + 1] - cells[at + 1]);
        }
    }

    /** The path that a search for a goal has found. */
    static Waypoints of(Cell start, Route route, Cell goal) {
        int[] cells = startingAt(start, route.steps().size());
        int at = 0;
        for (Direction way : route.steps()) {
            cells[at + INTS] = cells[at] + way.dx();
            cells[at + INTS + 1] = cells[at + 1] + way.dy();
            at += INTS;
        }
        return new Waypoints(cells, goal, route.complete());
    }

    /** The straight path to a goal, or as much of it as is within the range of a search. It is null if a step is closed. */
    static @Nullable Waypoints straight(StepGrid grid, Cell start, Cell goal) {
        long length = start.stepsTo(goal);
        int steps = (int) Math.min(length, SimLimits.MAX_PATH_RANGE_CELLS);
        int[] cells = startingAt(start, steps);
        for (int i = 1, at = 0; i <= steps; i++, at += INTS) {
            int x = between(start.x(), goal.x(), i, length);
            int y = between(start.y(), goal.y(), i, length);
            Direction way = Objects.requireNonNull(Direction.ofStep(x - cells[at], y - cells[at + 1]));
            if (!grid.canMove(cells[at], cells[at + 1], way)) {
                return null;
            }
            cells[at + INTS] = x;
            cells[at + INTS + 1] = y;
        }
        return new Waypoints(cells, goal, steps == length);
    }

    Cell get(int index) {
        return new Cell(cells[INTS * index], cells[INTS * index + 1]);
    }

    int lastIndex() {
        return cells.length / INTS - 1;
    }

    Cell end() {
        return get(lastIndex());
    }

    /** The cost from one of its cells to its end. */
    int remainingCost(int index) {
        return cells[INTS * index + 2];
    }

    /** The goal for which it was first made. A later change of its end leaves this as it was. */
    Cell searchedGoal() {
        return searchedGoal;
    }

    /** Whether it reaches its goal. If not, it ends as near as the search got. */
    boolean isComplete() {
        return complete;
    }

    /** The part of this path between two indexes, followed by another path that starts at the second. */
    Waypoints withEnd(int from, int to, Waypoints ending) {
        return new Waypoints(
                join(Arrays.copyOfRange(cells, INTS * from, INTS * to), ending.cells, 0), searchedGoal, complete);
    }

    /** Another path that ends at an index of this one, followed by the rest of this one. */
    Waypoints withStart(Waypoints beginning, int index) {
        return new Waypoints(join(beginning.cells, cells, INTS * (index + 1)), searchedGoal, complete);
    }

    private static int[] startingAt(Cell start, int steps) {
        int[] cells = new int[INTS * (steps + 1)];
        cells[0] = start.x();
        cells[1] = start.y();
        return cells;
    }

    private static int[] join(int[] first, int[] second, int secondFrom) {
        int[] joined = Arrays.copyOf(first, first.length + second.length - secondFrom);
        System.arraycopy(second, secondFrom, joined, first.length, second.length - secondFrom);
        return joined;
    }

    /** The coordinate that lies a number of steps along a line, rounded to the nearest. */
    private static int between(int from, int to, int steps, long length) {
        return from + (int) Math.floorDiv(2 * ((long) to - from) * steps + length, 2 * length);
    }
}
