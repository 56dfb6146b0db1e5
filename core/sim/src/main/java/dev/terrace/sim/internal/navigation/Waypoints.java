package dev.terrace.sim.internal.navigation;

import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.sim.internal.path.PathGrid;
import dev.terrace.sim.internal.path.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The cells of a path, from its start to its end. It is immutable, so several NPCs can share it. */
final class Waypoints {
    private final List<Cell> cells;
    private final int[] remainingCosts;
    private final Cell searchedGoal;
    private final boolean complete;

    private Waypoints(List<Cell> cells, Cell searchedGoal, boolean complete) {
        this.cells = cells;
        this.searchedGoal = searchedGoal;
        this.complete = complete;
        remainingCosts = new int[cells.size()];
        for (int i = cells.size() - 2; i >= 0; i--) {
            remainingCosts[i] = remainingCosts[i + 1] + (int) cells.get(i).costTo(cells.get(i + 1));
        }
    }

    /** The path that a search for a goal has found. */
    static Waypoints of(Cell start, Route route, Cell goal) {
        List<Cell> cells = new ArrayList<>(route.steps().size() + 1);
        cells.add(start);
        route.steps().forEach(way -> cells.add(cells.get(cells.size() - 1).step(way)));
        return new Waypoints(cells, goal, route.complete());
    }

    /** The straight path to a goal, or as much of it as is within the range of a search. It is null if a step is closed. */
    static @Nullable Waypoints straight(PathGrid grid, Cell start, Cell goal) {
        long length = start.stepsTo(goal);
        List<Cell> cells = new ArrayList<>();
        cells.add(start);
        Cell at = start;
        for (int i = 1; i <= Math.min(length, SimLimits.MAX_PATH_RANGE_CELLS); i++) {
            Cell next = new Cell(between(start.x(), goal.x(), i, length), between(start.y(), goal.y(), i, length));
            if (!grid.canMove(at.x(), at.y(), Objects.requireNonNull(at.wayTo(next)))) {
                return null;
            }
            cells.add(next);
            at = next;
        }
        return new Waypoints(cells, goal, at.equals(goal));
    }

    Cell get(int index) {
        return cells.get(index);
    }

    int lastIndex() {
        return cells.size() - 1;
    }

    Cell end() {
        return cells.get(lastIndex());
    }

    /** The cost from one of its cells to its end. */
    int remainingCost(int index) {
        return remainingCosts[index];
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
        List<Cell> joined = new ArrayList<>(cells.subList(from, to));
        joined.addAll(ending.cells);
        return new Waypoints(joined, searchedGoal, complete);
    }

    /** Another path that ends at an index of this one, followed by the rest of this one. */
    Waypoints withStart(Waypoints beginning, int index) {
        List<Cell> joined = new ArrayList<>(beginning.cells);
        joined.addAll(cells.subList(index + 1, cells.size()));
        return new Waypoints(joined, searchedGoal, complete);
    }

    /** The coordinate that lies a number of steps along a line, rounded to the nearest. */
    private static int between(int from, int to, int steps, long length) {
        return from + (int) Math.floorDiv(2 * ((long) to - from) * steps + length, 2 * length);
    }
}
