package dev.terrace.world.internal.wall;

import static java.util.Objects.requireNonNull;

import dev.terrace.world.space.Point;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.polygonize.Polygonizer;
import org.locationtech.jts.triangulate.polygon.PolygonTriangulator;

/**
 * A connected area of one kind of wall.
 *
 * @param rings its outer ring, which runs clockwise on the screen, followed by its holes, which run anticlockwise
 */
record WallRegion(WallKind kind, List<List<Point>> rings) {
    private static final GeometryFactory GEOMETRY = new GeometryFactory();

    /** The regions that the edges of a {@link PolygonUnion} enclose. */
    static List<WallRegion> enclosedBy(List<DirectedEdge> edges) {
        List<WallRegion> regions = new ArrayList<>();
        for (WallKind kind : WallKind.ALL) {
            Set<DirectedEdge> own = new LinkedHashSet<>(
                    edges.stream().filter(edge -> edge.kind() == kind).toList());
            Polygonizer polygonizer = new Polygonizer();
            polygonizer.setCheckRingsValid(false);
            own.forEach(edge -> polygonizer.add(GEOMETRY.createLineString(edge.coordinates())));
            for (Object found : polygonizer.getPolygons()) {
                WallRegion region = of(kind, (Polygon) found);
                // The polygonizer also returns the inside of each hole, which is recognised by its reversed edges.
                if (own.contains(
                        new DirectedEdge(region.shell().get(0), region.shell().get(1), kind))) {
                    regions.add(region);
                }
            }
        }
        return regions;
    }

    List<Point> shell() {
        return rings.get(0);
    }

    Polygon toPolygon() {
        LinearRing[] holes = rings.stream().skip(1).map(WallRegion::toRing).toArray(LinearRing[]::new);
        return GEOMETRY.createPolygon(toRing(shell()), holes);
    }

    /** Divides it into triangles between its own vertices. Each runs clockwise on the screen. */
    List<List<Point>> triangles() {
        Geometry triangles = PolygonTriangulator.triangulate(toPolygon());
        return IntStream.range(0, triangles.getNumGeometries())
                .mapToObj(i -> of(kind, (Polygon) triangles.getGeometryN(i)).shell())
                .toList();
    }

    /**
     * Divides it into rings without holes. Each ring starts as one triangle, and takes in neighbouring triangles for as
     * long as it does not touch itself.
     */
    List<List<Point>> simpleParts() {
        if (rings.size() == 1) {
            return rings;
        }
        Map<DirectedEdge, Point> apexes = new LinkedHashMap<>();
        for (List<Point> triangle : triangles()) {
            for (int i = 0; i < 3; i++) {
                apexes.put(
                        new DirectedEdge(triangle.get(i), triangle.get((i + 1) % 3), kind), triangle.get((i + 2) % 3));
            }
        }
        List<List<Point>> parts = new ArrayList<>();
        while (!apexes.isEmpty()) {
            parts.add(takePart(apexes));
        }
        return parts;
    }

    private List<Point> takePart(Map<DirectedEdge, Point> apexes) {
        DirectedEdge seed = apexes.keySet().iterator().next();
        Map<Point, Point> next = new HashMap<>(Map.of(seed.from(), seed.to(), seed.to(), seed.from()));
        Deque<DirectedEdge> open = new ArrayDeque<>(List.of(seed));
        while (!open.isEmpty()) {
            DirectedEdge base = open.remove();
            Point apex = apexes.get(base);
            if (apex != null && !next.containsKey(apex)) {
                next.put(base.to(), apex);
                next.put(apex, base.from());
                DirectedEdge.around(List.of(base.from(), base.to(), apex), kind).forEach(side -> {
                    apexes.remove(side);
                    open.add(side.reversed(kind));
                });
            }
        }
        return Stream.iterate(seed.from(), point -> requireNonNull(next.get(point)))
                .limit(next.size())
                .toList();
    }

    private static WallRegion of(WallKind kind, Polygon polygon) {
        List<List<Point>> rings = new ArrayList<>();
        rings.add(toPoints(polygon.getExteriorRing(), true));
        for (int i = 0; i < polygon.getNumInteriorRing(); i++) {
            rings.add(toPoints(polygon.getInteriorRingN(i), false));
        }
        return new WallRegion(kind, rings);
    }

    /** JTS has y pointing up, so what it calls anticlockwise is clockwise on the screen. */
    private static List<Point> toPoints(LinearRing ring, boolean clockwise) {
        Coordinate[] closed =
                (Orientation.isCCW(ring.getCoordinates()) == clockwise ? ring : ring.reverse()).getCoordinates();
        return Arrays.stream(closed, 1, closed.length)
                .map(DirectedEdge::pointOf)
                .toList();
    }

    private static LinearRing toRing(List<Point> ring) {
        return GEOMETRY.createLinearRing(IntStream.rangeClosed(0, ring.size())
                .mapToObj(i -> DirectedEdge.coordinateOf(ring.get(i % ring.size())))
                .toArray(Coordinate[]::new));
    }
}
