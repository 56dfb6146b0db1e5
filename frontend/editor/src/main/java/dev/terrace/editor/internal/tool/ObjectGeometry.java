package dev.terrace.editor.internal.tool;

import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.IntStream;

/** The geometry that the editor needs to draw, pick and reshape objects. Positions are on the level, in subunits. */
public final class ObjectGeometry {
    private static final int ELLIPSE_SIDES = 32;

    private ObjectGeometry() {}

    /** The points that can be dragged: the vertices of an outline, or the corners of a box or an ellipse. */
    public static List<Point> handles(Placement placement) {
        return ownHandles(placement.shape()).stream()
                .map(point -> placed(placement, point))
                .toList();
    }

    /** The outline of a placement as a path, which ends where it starts if the shape is closed. */
    public static List<Point> path(Placement placement) {
        List<Point> own =
                placement.shape() instanceof Shape.Ellipse ellipse ? around(ellipse) : ownHandles(placement.shape());
        List<Point> path = new ArrayList<>(own.isEmpty() ? List.of(Point.ZERO) : own);
        if (isClosed(placement.shape())) {
            path.add(path.get(0));
        }
        return path.stream().map(point -> placed(placement, point)).toList();
    }

    /** The cell that a picture stands in, however far it reaches above that, or the middle one of any other object. */
    public static CellPos standingCell(MapObject object) {
        Placement placement = object.placement();
        return isPicture(object) ? foot(placement).cell(placement.z()) : placement.middleCell();
    }

    /** Whether an object's shape is only the size of its picture, and not ground that it covers. */
    static boolean isPicture(MapObject object) {
        return object.tile() != null && object.role() instanceof Role.Scenery;
    }

    /** The middle of the cell-sized square at a placement's bottom left, which is where a painted tile has its cell. */
    static Point foot(Placement placement) {
        List<Point> path = path(placement);
        LongSummaryStatistics xs = path.stream().mapToLong(Point::x).summaryStatistics();
        LongSummaryStatistics ys = path.stream().mapToLong(Point::y).summaryStatistics();
        return new Point(
                xs.getMin() + Math.min(xs.getMax() - xs.getMin(), Point.SUBUNITS_PER_CELL) / 2,
                ys.getMax() - Math.min(ys.getMax() - ys.getMin(), Point.SUBUNITS_PER_CELL) / 2);
    }

    /** The distance from a point to a placement's outline. */
    static double distance(Placement placement, Point place) {
        List<Point> path = path(placement);
        return path.size() == 1 ? distance(path.get(0), place) : distanceToEdge(path, nearestEdge(path, place), place);
    }

    static double distance(Point a, Point b) {
        return Math.hypot((double) (a.x() - b.x()), (double) (a.y() - b.y()));
    }

    static boolean contains(Placement placement, Point place) {
        List<Point> path = path(placement);
        boolean inside = false;
        for (int i = 1; i < path.size() && isClosed(placement.shape()); i++) {
            Point a = minus(path.get(i - 1), place);
            Point b = minus(path.get(i), place);
            inside ^= (a.y() > 0) != (b.y() > 0)
                    && (double) a.x() - (double) a.y() * (double) (b.x() - a.x()) / (double) (b.y() - a.y()) > 0;
        }
        return inside;
    }

    /** Finds the edge of a path that is nearest to a point, and returns the index at which it starts. */
    static int nearestEdge(List<Point> path, Point place) {
        return IntStream.range(0, path.size() - 1)
                .boxed()
                .min(Comparator.comparingDouble(edge -> distanceToEdge(path, edge, place)))
                .orElse(0);
    }

    /** A placement with one handle moved. The two ends of a loop move together. */
    static Placement withHandle(Placement placement, int index, Point place) {
        List<Point> points = new ArrayList<>(ownHandles(placement.shape()));
        Point own = turned(minus(place, placement.anchor()), -placement.rotationDegrees());
        if (placement.shape() instanceof Shape.Outline outline) {
            int last = points.size() - 1;
            if (last > 1 && points.get(0).equals(points.get(last)) && (index == 0 || index == last)) {
                points.set(last - index, own);
            }
            points.set(index, own);
            return withShape(placement, new Shape.Outline(points, outline.closed()));
        }
        Point opposite = points.get((index + 2) % points.size());
        Point min = new Point(Math.min(own.x(), opposite.x()), Math.min(own.y(), opposite.y()));
        Point max = new Point(Math.max(own.x(), opposite.x()), Math.max(own.y(), opposite.y()));
        if (min.x() == max.x() || min.y() == max.y()) {
            return placement;
        }
        return withShape(
                placement,
                placement.shape() instanceof Shape.Box ? new Shape.Box(min, max) : new Shape.Ellipse(min, max));
    }

    static Placement withShape(Placement old, Shape shape) {
        return new Placement(old.z(), old.layerId(), old.anchor(), shape, old.rotationDegrees());
    }

    static Point minus(Point a, Point b) {
        return new Point(a.x() - b.x(), a.y() - b.y());
    }

    private static double distanceToEdge(List<Point> path, int edge, Point place) {
        Point along = minus(path.get(edge + 1), path.get(edge));
        Point to = minus(place, path.get(edge));
        double x = (double) along.x();
        double y = (double) along.y();
        double share = along.equals(Point.ZERO)
                ? 0
                : Math.max(0, Math.min(1, (x * (double) to.x() + y * (double) to.y()) / (x * x + y * y)));
        return Math.hypot((double) to.x() - share * x, (double) to.y() - share * y);
    }

    private static boolean isClosed(Shape shape) {
        return shape instanceof Shape.Outline outline ? outline.closed() : !(shape instanceof Shape.Spot);
    }

    private static List<Point> ownHandles(Shape shape) {
        if (shape instanceof Shape.Box box) {
            return corners(box.min(), box.max());
        }
        if (shape instanceof Shape.Ellipse ellipse) {
            return corners(ellipse.min(), ellipse.max());
        }
        return shape instanceof Shape.Outline outline ? outline.points() : List.of();
    }

    private static List<Point> corners(Point min, Point max) {
        return List.of(min, new Point(max.x(), min.y()), max, new Point(min.x(), max.y()));
    }

    private static List<Point> around(Shape.Ellipse ellipse) {
        Point size = minus(ellipse.max(), ellipse.min());
        return IntStream.range(0, ELLIPSE_SIDES)
                .mapToDouble(side -> 2 * Math.PI * side / ELLIPSE_SIDES)
                .mapToObj(angle -> ellipse.min()
                        .plus(new Point(
                                Math.round((double) size.x() * (1 + Math.cos(angle)) / 2),
                                Math.round((double) size.y() * (1 + Math.sin(angle)) / 2))))
                .toList();
    }

    private static Point placed(Placement placement, Point own) {
        return placement.anchor().plus(turned(own, placement.rotationDegrees()));
    }

    private static Point turned(Point point, double degrees) {
        double sin = Math.sin(Math.toRadians(degrees));
        double cos = Math.cos(Math.toRadians(degrees));
        double x = (double) point.x();
        double y = (double) point.y();
        return new Point(Math.round(x * cos - y * sin), Math.round(x * sin + y * cos));
    }
}
