package dev.terrace.world.internal.wall;

import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateArrays;
import org.locationtech.jts.geom.Dimension;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.PrecisionModel;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.locationtech.jts.geom.util.PolygonExtracter;
import org.locationtech.jts.operation.linemerge.LineMerger;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.UnaryUnionNG;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/**
 * Cuts gaps in walls, and closes them again. Outlines are in subunits from the level's origin; an open one is a spine,
 * and a closed one is filled.
 */
public final class WallGaps {
    /** What a cut leaves of a wall, and what it takes out. */
    public record Cut(List<Shape.Outline> kept, List<Shape.Outline> removed) {}

    private static final GeometryFactory GEOMETRY = new GeometryFactory();

    /** A cut through a slanted edge is rounded, so its ends lie up to this far off the edge. */
    private static final double ROUNDING_SUBUNITS = 1.5;

    private WallGaps() {}

    /** Takes a box out of a wall. A spine that only runs along the box's border stays whole. */
    public static Cut cut(MapObject wall, Point min, Point max) {
        Geometry whole = geometryOf(wall);
        Geometry box =
                GEOMETRY.toGeometry(new Envelope(DirectedEdge.coordinateOf(min), DirectedEdge.coordinateOf(max)));
        Geometry removed = overlay(whole, box, OverlayNG.INTERSECTION);
        if (whole.getDimension() == Dimension.L) {
            removed = overlay(removed, box.getBoundary(), OverlayNG.DIFFERENCE);
            return new Cut(outlinesOf(withoutLines(whole, box)), outlinesOf(removed));
        }
        return new Cut(outlinesOf(overlay(whole, box, OverlayNG.DIFFERENCE)), outlinesOf(removed));
    }

    /** Whether a wall ends at a piece that was cut out, so that {@link #join} would make one wall of the two. */
    public static boolean adjoins(MapObject wall, Shape.Outline piece) {
        Geometry whole = geometryOf(wall);
        Geometry part = geometryOf(piece);
        if (whole.getDimension() != part.getDimension()) {
            return false;
        }
        return piece.closed() ? whole.intersects(part) : whole.getBoundary().intersects(part.getBoundary());
    }

    /** Puts a piece back between the walls that adjoin it, without the vertices that the cut added. */
    public static List<Shape.Outline> join(List<MapObject> walls, Shape.Outline piece) {
        List<Geometry> parts = Stream.concat(walls.stream().map(WallGaps::geometryOf), Stream.of(geometryOf(piece)))
                .toList();
        return outlinesOf(
                piece.closed() ? UnaryUnionNG.union(parts, new PrecisionModel(1)) : GEOMETRY.buildGeometry(parts));
    }

    private static Geometry withoutLines(Geometry line, Geometry box) {
        return GEOMETRY.buildGeometry(List.of(
                overlay(line, box, OverlayNG.DIFFERENCE), overlay(line, box.getBoundary(), OverlayNG.INTERSECTION)));
    }

    private static Geometry overlay(Geometry one, Geometry other, int operation) {
        OverlayNG overlay = new OverlayNG(one, other, new PrecisionModel(1), operation);
        overlay.setStrictMode(true);
        return overlay.getResult();
    }

    private static Geometry geometryOf(MapObject wall) {
        Placement placement = wall.placement();
        Geometry own;
        if (placement.shape() instanceof Shape.Outline outline && !outline.closed()) {
            own = geometryOf(
                    new Shape.Outline(WallShapes.turned(outline.points(), placement.rotationDegrees()), false));
        } else {
            own = GEOMETRY.createMultiPolygon(WallShapes.of(wall, (Role.Wall) wall.role()).stream()
                    .map(WallRegion::toPolygon)
                    .toArray(Polygon[]::new));
        }
        return AffineTransformation.translationInstance(
                        (double) placement.anchor().x(),
                        (double) placement.anchor().y())
                .transform(own);
    }

    private static Geometry geometryOf(Shape.Outline outline) {
        if (outline.closed()) {
            return new WallRegion(WallKind.of(true, true), List.of(outline.points())).toPolygon();
        }
        Coordinate[] points =
                outline.points().stream().map(DirectedEdge::coordinateOf).toArray(Coordinate[]::new);
        return points.length < 2 ? GEOMETRY.createLineString() : GEOMETRY.createLineString(points);
    }

    private static List<Shape.Outline> outlinesOf(Geometry geometry) {
        List<Shape.Outline> outlines = new ArrayList<>();
        if (geometry.getDimension() == Dimension.A) {
            for (Object polygon : PolygonExtracter.getPolygons(geometry)) {
                if (!((Polygon) polygon).isEmpty()) {
                    outlines.add(outlineOf((Polygon) polygon));
                }
            }
            return outlines;
        }
        LineMerger merger = new LineMerger();
        merger.add(geometry);
        for (Object line : merger.getMergedLineStrings()) {
            outlines.add(new Shape.Outline(cornersOf((LineString) line), false));
        }
        return outlines;
    }

    /** An outline has no holes, so it goes out to each hole, round it the other way, and back along the same line. */
    private static Shape.Outline outlineOf(Polygon polygon) {
        Polygon wound = (Polygon) polygon.norm();
        List<Point> points = new ArrayList<>(cornersOf(wound.getExteriorRing()));
        for (int i = 0; i < wound.getNumInteriorRing(); i++) {
            points.addAll(cornersOf(wound.getInteriorRingN(i)));
            points.add(points.get(0));
        }
        return new Shape.Outline(points.subList(0, points.size() - 1), true);
    }

    private static List<Point> cornersOf(LineString line) {
        Coordinate[] points = line.getCoordinates();
        if (line.isClosed()) {
            // Simplifying keeps the first point, so a loop has to start at a true corner.
            CoordinateArrays.scroll(
                    points, CoordinateArrays.indexOf(CoordinateArrays.minCoordinate(points), points), true);
        }
        return Arrays.stream(DouglasPeuckerSimplifier.simplify(GEOMETRY.createLineString(points), ROUNDING_SUBUNITS)
                        .getCoordinates())
                .map(DirectedEdge::pointOf)
                .toList();
    }
}
