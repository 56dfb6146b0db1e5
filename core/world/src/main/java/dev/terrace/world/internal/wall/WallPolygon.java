package dev.terrace.world.internal.wall;

import static java.util.Objects.requireNonNull;

import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.Point;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A simple polygon of a {@link WallCell}. Its vertices are in subunits from the cell's top-left corner, and run
 * clockwise on the screen. Immutable.
 */
public final class WallPolygon {
    private final WallKind kind;
    private final int[] xs;
    private final int[] ys;
    private final boolean[] outline;
    private final int minX;
    private final int minY;
    private final int maxX;
    private final int maxY;

    /** Creates a polygon. {@code outline[i]} tells whether the edge from vertex i to the next is outlined. */
    public WallPolygon(WallKind kind, int[] xs, int[] ys, boolean[] outline) {
        WorldLimits.checkRange("the number of a wall polygon's vertices", xs.length, 3, 2 * WallLimits.MAX_EDGES);
        if (ys.length != xs.length || outline.length != xs.length) {
            throw new TerraceException("a wall polygon needs one y and one outline flag for each x");
        }
        this.kind = kind;
        this.xs = xs.clone();
        this.ys = ys.clone();
        this.outline = outline.clone();
        IntSummaryStatistics columns = Arrays.stream(xs).summaryStatistics();
        IntSummaryStatistics rows = Arrays.stream(ys).summaryStatistics();
        minX = columns.getMin();
        minY = rows.getMin();
        maxX = columns.getMax();
        maxY = rows.getMax();
    }

    /** A box that is drawn and blocks sight, outlined all round. */
    static WallPolygon solidBox(int left, int top, int right, int bottom) {
        return new WallPolygon(
                WallKind.SOLID,
                new int[] {left, right, right, left},
                new int[] {top, top, bottom, bottom},
                new boolean[] {true, true, true, true});
    }

    public WallKind kind() {
        return kind;
    }

    /** The number of its vertices, and of its edges. */
    public int size() {
        return xs.length;
    }

    public int x(int vertex) {
        return xs[vertex];
    }

    public int y(int vertex) {
        return ys[vertex];
    }

    /** The vertex at the other end of the edge that starts at this one. */
    public int next(int vertex) {
        return vertex + 1 == xs.length ? 0 : vertex + 1;
    }

    /**
     * Whether the edge from a vertex to the next borders on open space. If not, it only comes from cutting the wall up.
     */
    public boolean isOutlined(int vertex) {
        return outline[vertex];
    }

    /** Whether its bounding box meets a box, borders included. */
    public boolean isNear(long left, long top, long right, long bottom) {
        return minX <= right && maxX >= left && minY <= bottom && maxY >= top;
    }

    /** Whether the two bounding boxes meet. */
    public boolean isNear(WallPolygon other) {
        return isNear(other.minX, other.minY, other.maxX, other.maxY);
    }

    /** Whether a point lies in it or on its edge. */
    public boolean covers(long x, long y) {
        if (!isNear(x, y, x, y)) {
            return false;
        }
        boolean inside = false;
        for (int a = 0; a < xs.length; a++) {
            int b = next(a);
            int side = side(xs[a], ys[a], xs[b], ys[b], x, y);
            if (side == 0 && overlap(xs[a], xs[b], x, x) && overlap(ys[a], ys[b], y, y)) {
                return true;
            }
            inside ^= (ys[a] > y) != (ys[b] > y) && (side > 0) == (ys[b] > ys[a]);
        }
        return inside;
    }

    /** Whether a line segment has a point in it or on its edge. */
    public boolean meets(long fromX, long fromY, long toX, long toY) {
        if (!isNear(Math.min(fromX, toX), Math.min(fromY, toY), Math.max(fromX, toX), Math.max(fromY, toY))) {
            return false;
        }
        for (int a = 0; a < xs.length; a++) {
            int b = next(a);
            if (overlap(xs[a], xs[b], fromX, toX)
                    && overlap(ys[a], ys[b], fromY, toY)
                    && side(fromX, fromY, toX, toY, xs[a], ys[a]) * side(fromX, fromY, toX, toY, xs[b], ys[b]) <= 0
                    && side(xs[a], ys[a], xs[b], ys[b], fromX, fromY) * side(xs[a], ys[a], xs[b], ys[b], toX, toY)
                            <= 0) {
                return true;
            }
        }
        return covers(fromX, fromY);
    }

    public double areaSquareUnits() {
        long doubled = 0;
        for (int a = 0; a < xs.length; a++) {
            doubled += (long) xs[a] * ys[next(a)] - (long) xs[next(a)] * ys[a];
        }
        return doubled / (2.0 * Point.SUBUNITS_PER_UNIT * Point.SUBUNITS_PER_UNIT);
    }

    /** Triangles that fill it exactly, as three vertex numbers each. They are worked out on each call. */
    public int[] triangles() {
        List<Point> ring = IntStream.range(0, xs.length)
                .mapToObj(i -> new Point(xs[i], ys[i]))
                .toList();
        Map<Point, Integer> numbers = new HashMap<>();
        for (int i = 0; i < ring.size(); i++) {
            numbers.put(ring.get(i), i);
        }
        return new WallRegion(kind, List.of(ring))
                .triangles().stream()
                        .flatMap(List::stream)
                        .mapToInt(corner -> requireNonNull(numbers.get(corner)))
                        .toArray();
    }

    WallPolygon movedBy(int dx, int dy) {
        return new WallPolygon(
                kind,
                Arrays.stream(xs).map(x -> x + dx).toArray(),
                Arrays.stream(ys).map(y -> y + dy).toArray(),
                outline);
    }

    boolean liesWithin(int sideSubunits) {
        return Math.min(minX, minY) >= 0 && Math.max(maxX, maxY) <= sideSubunits;
    }

    private static int side(long fromX, long fromY, long toX, long toY, long x, long y) {
        return Long.signum((toX - fromX) * (y - fromY) - (toY - fromY) * (x - fromX));
    }

    private static boolean overlap(long a, long b, long c, long d) {
        return Math.min(a, b) <= Math.max(c, d) && Math.min(c, d) <= Math.max(a, b);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof WallPolygon polygon
                && kind == polygon.kind
                && Arrays.equals(xs, polygon.xs)
                && Arrays.equals(ys, polygon.ys)
                && Arrays.equals(outline, polygon.outline);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(xs) + Arrays.hashCode(ys);
    }

    @Override
    public String toString() {
        return IntStream.range(0, xs.length)
                .mapToObj(i -> xs[i] + "," + ys[i] + (outline[i] ? " = " : " . "))
                .collect(Collectors.joining("", kind + "(", ")"));
    }
}
