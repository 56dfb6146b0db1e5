package dev.terrace.world.internal.wall;

import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.Point;
import java.util.List;
import java.util.stream.IntStream;

/** Turns a wall's object into regions, in subunits from its anchor. The regions may overlap. */
final class WallShapes {
    private static final int ELLIPSE_SIDES = 32;
    private static final long MAX_REACH_SUBUNITS = (long) WallLimits.MAX_REACH_UNITS * Point.SUBUNITS_PER_UNIT;

    private WallShapes() {}

    /**
     * The regions of a wall, which are none if its shape has no area. Throws a {@link TerraceException} if it exceeds a
     * limit.
     */
    static List<WallRegion> of(MapObject object, Role.Wall wall) {
        Placement placement = object.placement();
        WallKind kind = WallKind.of(object.visible(), !wall.seeThrough());
        Point.cellOf(placement.anchor().x());
        Point.cellOf(placement.anchor().y());
        List<Point> points = turned(pointsOf(placement.shape()), placement.rotationDegrees());
        if (placement.shape() instanceof Shape.Outline outline && !outline.closed()) {
            return new StrokedLine(points, wall.widthUnits())
                    .rings().stream()
                            .map(ring -> new WallRegion(kind, List.of(ring)))
                            .toList();
        }
        return WallRegion.enclosedBy(PolygonUnion.repair(DirectedEdge.around(points, kind)));
    }

    private static List<Point> pointsOf(Shape shape) {
        if (shape instanceof Shape.Box box) {
            return withinReach(List.of(
                    box.min(),
                    new Point(box.max().x(), box.min().y()),
                    box.max(),
                    new Point(box.min().x(), box.max().y())));
        }
        if (shape instanceof Shape.Ellipse ellipse) {
            withinReach(List.of(ellipse.min(), ellipse.max()));
            return IntStream.range(0, ELLIPSE_SIDES)
                    .mapToObj(i -> onEllipse(ellipse, 2 * Math.PI * i / ELLIPSE_SIDES))
                    .toList();
        }
        return shape instanceof Shape.Outline outline ? withinReach(outline.points()) : List.of();
    }

    private static Point onEllipse(Shape.Ellipse ellipse, double radians) {
        Point min = ellipse.min();
        return min.plus(new Point(
                Math.round((double) (ellipse.max().x() - min.x()) * (1 + StrictMath.cos(radians)) / 2),
                Math.round((double) (ellipse.max().y() - min.y()) * (1 + StrictMath.sin(radians)) / 2)));
    }

    private static List<Point> withinReach(List<Point> points) {
        WorldLimits.checkRange("the number of its points", points.size(), 0, WallLimits.MAX_POINTS_PER_WALL);
        for (Point point : points) {
            if (Math.min(point.x(), point.y()) < -MAX_REACH_SUBUNITS
                    || Math.max(point.x(), point.y()) > MAX_REACH_SUBUNITS) {
                throw new TerraceException(
                        "it reaches more than " + WallLimits.MAX_REACH_UNITS + " units from its anchor");
            }
        }
        return points;
    }

    static List<Point> turned(List<Point> points, double degrees) {
        double sin = StrictMath.sin(StrictMath.toRadians(degrees));
        double cos = StrictMath.cos(StrictMath.toRadians(degrees));
        return points.stream()
                .map(point -> new Point(
                        Math.round((double) point.x() * cos - (double) point.y() * sin),
                        Math.round((double) point.x() * sin + (double) point.y() * cos)))
                .toList();
    }
}
