package dev.terrace.world.internal.wall;

import dev.terrace.world.space.Point;
import java.util.ArrayList;
import java.util.List;

/**
 * Gives width to a line through points, with a rectangle for each segment and a wedge for each bend. Coordinates are in
 * subunits.
 */
final class StrokedLine {
    /** A mitre may extend past its corner by this many half widths. A longer one is cut off square. */
    private static final double LONGEST_MITRE = 2;

    private final List<Point> points = new ArrayList<>();
    private final double halfWidth;

    /** The direction of a segment, as a unit vector. */
    private record Heading(double x, double y) {
        static Heading of(Point from, Point to) {
            double dx = (double) (to.x() - from.x());
            double dy = (double) (to.y() - from.y());
            double length = Math.sqrt(dx * dx + dy * dy);
            return new Heading(dx / length, dy / length);
        }

        /**
         * The point at some distance ahead of {@code start} along this heading, and to the right of it on the screen.
         */
        Point from(Point start, double ahead, double right) {
            // Halves round to even, so that both sides of a segment get the same width.
            return start.plus(
                    new Point((long) Math.rint(x * ahead - y * right), (long) Math.rint(y * ahead + x * right)));
        }
    }

    StrokedLine(List<Point> line, int widthUnits) {
        halfWidth = Math.max(widthUnits, 1) * Point.SUBUNITS_PER_UNIT / 2.0;
        for (Point point : line) {
            if (points.isEmpty() || !point.equals(points.get(points.size() - 1))) {
                points.add(point);
            }
        }
        if (points.size() == 1) {
            points.add(points.get(0).plus(new Point(0, Point.SUBUNITS_PER_UNIT / 2)));
        }
    }

    /** The rectangles and wedges, as rings that run clockwise on the screen. They overlap each other. */
    List<List<Point>> rings() {
        List<List<Point>> rings = new ArrayList<>();
        int last = points.size() - 1;
        for (int i = 1; i <= last; i++) {
            rings.add(segment(points.get(i - 1), points.get(i)));
            if (i < last || points.get(last).equals(points.get(0))) {
                rings.add(bend(points.get(i - 1), points.get(i), points.get(i % last + 1)));
            }
        }
        return rings;
    }

    /**
     * The rectangle around a segment. It also has the segment's end points as vertices, so that rounding opens no crack
     * between it and a wedge.
     */
    private List<Point> segment(Point from, Point to) {
        Heading way = Heading.of(from, to);
        return List.of(
                from,
                way.from(from, 0, -halfWidth),
                way.from(to, 0, -halfWidth),
                to,
                way.from(to, 0, halfWidth),
                way.from(from, 0, halfWidth));
    }

    private List<Point> bend(Point before, Point corner, Point after) {
        Heading in = Heading.of(before, corner);
        Heading out = Heading.of(corner, after);
        double sine = in.x() * out.y() - in.y() * out.x();
        if (sine < 0) {
            // Seen from the other end, a bend to the left is one to the right.
            return bend(after, corner, before);
        }
        double turn = StrictMath.atan2(Math.abs(sine), in.x() * out.x() + in.y() * out.y());
        Point first = in.from(corner, 0, -halfWidth);
        Point last = out.from(corner, 0, -halfWidth);
        double mitre = StrictMath.tan(turn / 2);
        // The tolerance keeps a mitre that is exactly as long as is allowed, such as that of a 3-4-5 triangle.
        if (mitre <= LONGEST_MITRE + 1e-9) {
            return List.of(corner, first, in.from(corner, halfWidth * mitre, -halfWidth), last);
        }
        double runOn = halfWidth * StrictMath.tan(turn / 4);
        return List.of(corner, first, in.from(corner, runOn, -halfWidth), out.from(corner, -runOn, -halfWidth), last);
    }
}
