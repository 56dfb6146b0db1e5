package dev.terrace.sim.internal.navigation;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.path.PathFinder;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import org.jspecify.annotations.Nullable;

/** A cell of the level that an NPC is on. Unlike a {@link CellPos} it may be anywhere, as the goal of an order can. */
record Cell(int x, int y) {
    static Cell of(Body body) {
        return new Cell(body.x(), body.y());
    }

    Cell step(Direction way) {
        return new Cell(x + way.dx(), y + way.dy());
    }

    /** How many steps it takes to another cell across open ground. */
    long stepsTo(Cell other) {
        return Math.max(Math.abs((long) other.x - x), Math.abs((long) other.y - y));
    }

    /** What the path finder counts for those steps. */
    long costTo(Cell other) {
        return PathFinder.cost((long) other.x - x, (long) other.y - y);
    }

    /** The direction that is nearest to another cell, or null for this one. */
    @Nullable
    Direction wayTo(Cell other) {
        return Direction.nearest((long) other.x - x, (long) other.y - y);
    }

    Point centre() {
        return Point.centreOf(x, y);
    }

    boolean is(int column, int row) {
        return x == column && y == row;
    }

    /** Spreads the cells of an area evenly, which the sum that a record takes by default does not. */
    @Override
    public int hashCode() {
        return x * 92_821 + y;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Cell cell && is(cell.x, cell.y);
    }
}
