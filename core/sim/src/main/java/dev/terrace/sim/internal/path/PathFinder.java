package dev.terrace.sim.internal.path;

import static java.util.Objects.requireNonNull;

import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.space.Direction;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * An A* search in eight directions, bounded in work and range by {@link SimLimits}. It is deterministic, so the same
 * request always gives the same path.
 */
public final class PathFinder {
    private static final int STRAIGHT_COST = 10;
    private static final int DIAGONAL_COST = 14;

    private record Node(
            int x,
            int y,
            long cost,
            long remaining,
            int serial,
            @Nullable Node previous) {}

    private static final Comparator<Node> MOST_PROMISING = Comparator.<Node>comparingLong(
                    node -> node.cost() + node.remaining())
            .thenComparingLong(Node::remaining)
            .thenComparingInt(Node::serial);

    private final PathGrid grid;
    private final int fromX;
    private final int fromY;
    private final int toX;
    private final int toY;
    private final PriorityQueue<Node> open = new PriorityQueue<>(MOST_PROMISING);
    private final Int2ObjectOpenHashMap<Node> cheapest = new Int2ObjectOpenHashMap<>();
    private int serial;

    private PathFinder(PathGrid grid, int fromX, int fromY, int toX, int toY) {
        this.grid = grid;
        this.fromX = fromX;
        this.fromY = fromY;
        this.toX = toX;
        this.toY = toY;
    }

    /** Finds a shortest path to a cell, or else a path towards it. It may be called from any thread. */
    public static Route find(PathGrid grid, int fromX, int fromY, int toX, int toY) {
        return new PathFinder(grid, fromX, fromY, toX, toY).search();
    }

    private Route search() {
        Node nearest = offer(fromX, fromY, 0, null);
        int examined = 0;
        while (!open.isEmpty() && nearest.remaining() > 0 && examined < SimLimits.MAX_PATH_SEARCH_CELLS) {
            Node node = open.remove();
            if (cheapest.get(key(node.x(), node.y())).serial() == node.serial()) {
                examined++;
                nearest = node.remaining() < nearest.remaining() ? node : nearest;
                expand(node);
            }
        }
        return routeTo(nearest);
    }

    private void expand(Node node) {
        for (Direction way : Direction.ALL) {
            int x = node.x() + way.dx();
            int y = node.y() + way.dy();
            if (Math.max(Math.abs(x - fromX), Math.abs(y - fromY)) > SimLimits.MAX_PATH_RANGE_CELLS) {
                continue;
            }
            long cost = node.cost() + (way.isDiagonal() ? DIAGONAL_COST : STRAIGHT_COST);
            Node known = cheapest.get(key(x, y));
            if ((known == null || cost < known.cost())
                    && grid.canEnter(x, y)
                    && (!way.isDiagonal() || (grid.canPass(x, node.y()) && grid.canPass(node.x(), y)))
                    && grid.canStep(node.x(), node.y(), x, y)) {
                offer(x, y, cost, node);
            }
        }
    }

    private Node offer(int x, int y, long cost, @Nullable Node previous) {
        long dx = Math.abs((long) toX - x);
        long dy = Math.abs((long) toY - y);
        long remaining = STRAIGHT_COST * Math.abs(dx - dy) + DIAGONAL_COST * Math.min(dx, dy);
        Node node = new Node(x, y, cost, remaining, serial++, previous);
        cheapest.put(key(x, y), node);
        open.add(node);
        return node;
    }

    private int key(int x, int y) {
        return ((y - fromY) << Short.SIZE) + (x - fromX);
    }

    private static Route routeTo(Node end) {
        List<Direction> steps = new ArrayList<>();
        Node node = end;
        for (Node previous = node.previous(); previous != null; previous = node.previous()) {
            steps.add(requireNonNull(Direction.ofStep(node.x() - previous.x(), node.y() - previous.y())));
            node = previous;
        }
        Collections.reverse(steps);
        return new Route(steps, end.remaining() == 0);
    }
}
