package dev.terrace.world.internal.wall;

import dev.terrace.world.space.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;

/** An edge of a wall. Seen on the screen from {@code from} towards {@code to}, the wall is on the right. */
record DirectedEdge(Point from, Point to, WallKind kind) {
    static final Comparator<Point> ROW_BY_ROW =
            Comparator.comparingLong(Point::y).thenComparingLong(Point::x);

    /** The edges around a ring, without any of zero length. */
    static List<DirectedEdge> around(List<Point> ring, WallKind kind) {
        List<DirectedEdge> edges = new ArrayList<>(ring.size());
        for (int i = 0; i < ring.size(); i++) {
            Point to = ring.get((i + 1) % ring.size());
            if (!ring.get(i).equals(to)) {
                edges.add(new DirectedEdge(ring.get(i), to, kind));
            }
        }
        return edges;
    }

    static Coordinate coordinateOf(Point point) {
        return new Coordinate((double) point.x(), (double) point.y());
    }

    static Point pointOf(Coordinate coordinate) {
        return new Point((long) coordinate.x, (long) coordinate.y);
    }

    Coordinate[] coordinates() {
        return new Coordinate[] {coordinateOf(from), coordinateOf(to)};
    }

    DirectedEdge reversed(WallKind otherSide) {
        return new DirectedEdge(to, from, otherSide);
    }
}
