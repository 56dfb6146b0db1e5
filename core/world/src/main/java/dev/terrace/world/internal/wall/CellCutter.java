package dev.terrace.world.internal.wall;

import dev.terrace.world.TerraceException;
import dev.terrace.world.space.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds one wall cell. Its polygons are put in a canonical form, so that the same area always gives an equal cell. */
final class CellCutter {
    private static final Comparator<WallPolygon> BY_FIRST_EDGE = Comparator.<WallPolygon>comparingInt(
                    polygon -> polygon.y(0))
            .thenComparingInt(polygon -> polygon.x(0))
            .thenComparingInt(polygon -> polygon.y(1))
            .thenComparingInt(polygon -> polygon.x(1));

    private final Set<DirectedEdge> boundary;
    private final List<CellBorder> borders = new ArrayList<>();
    private final Set<DirectedEdge> outlined = new HashSet<>();

    private CellCutter(List<DirectedEdge> boundary, List<PlacedRegion> pieces, WallGrid grid, int x, int y) {
        this.boundary = new HashSet<>(boundary);
        for (Axis axis : Axis.values()) {
            borders.add(new CellBorder(pieces, grid, x, y, axis, false));
            borders.add(new CellBorder(pieces, grid, x, y, axis, true));
        }
    }

    /** Cuts a cell out of the pieces that touch it. Throws a {@link TerraceException} if it gets too many edges. */
    static WallCell cut(List<PlacedRegion> pieces, WallGrid grid, int x, int y) {
        List<DirectedEdge> boundary = PolygonUnion.of(
                pieces.stream().map(piece -> piece.edgesIn(grid, x, y)).toList());
        if (boundary.isEmpty()) {
            return new WallCell(grid, x, y, List.of());
        }
        CellCutter cutter = new CellCutter(boundary, pieces, grid, x, y);
        return new WallCell(
                grid,
                x,
                y,
                WallRegion.enclosedBy(boundary).stream()
                        .flatMap(cutter::polygonsOf)
                        .sorted(BY_FIRST_EDGE)
                        .toList());
    }

    private Stream<WallPolygon> polygonsOf(WallRegion region) {
        Set<Point> once = new HashSet<>();
        Set<Point> shared = region.rings().stream()
                .flatMap(List::stream)
                .filter(point -> !once.add(point))
                .collect(Collectors.toSet());
        List<List<Point>> rings = new ArrayList<>();
        for (List<Point> ring : region.rings()) {
            rings.add(straightened(DirectedEdge.around(cutAtBorders(ring, region.kind()), region.kind()), shared));
        }
        rings.subList(1, rings.size()).sort(Comparator.comparing(ring -> ring.get(0), DirectedEdge.ROW_BY_ROW));
        return new WallRegion(region.kind(), rings).simpleParts().stream().map(part -> polygonOf(part, region.kind()));
    }

    private List<Point> cutAtBorders(List<Point> ring, WallKind kind) {
        List<Point> points = new ArrayList<>();
        for (DirectedEdge edge : DirectedEdge.around(ring, kind)) {
            CellBorder border = borderUnder(edge);
            points.addAll(border == null ? List.of(edge.from()) : border.cut(edge));
        }
        return points;
    }

    /**
     * Drops each vertex at which neither the direction nor the outline changes, unless two rings touch there. It also
     * records which edges are outlined.
     */
    private List<Point> straightened(List<DirectedEdge> ring, Set<Point> shared) {
        List<DirectedEdge> kept = new ArrayList<>();
        DirectedEdge previous = ring.get(ring.size() - 1);
        for (DirectedEdge edge : ring) {
            if (turns(previous, edge) || isExposed(previous) != isExposed(edge) || shared.contains(edge.from())) {
                kept.add(edge);
            }
            previous = edge;
        }
        for (int i = 0; i < kept.size(); i++) {
            DirectedEdge edge = kept.get(i);
            if (isExposed(edge)) {
                outlined.add(new DirectedEdge(
                        edge.from(), kept.get((i + 1) % kept.size()).from(), edge.kind()));
            }
        }
        return fromTopLeft(kept.stream().map(DirectedEdge::from).toList());
    }

    /** Whether an edge is drawn with an outline. Where two kinds of wall meet, only the earlier kind has one. */
    private boolean isExposed(DirectedEdge edge) {
        CellBorder border = borderUnder(edge);
        if (border != null) {
            return !border.hides(edge);
        }
        for (WallKind other : WallKind.ALL) {
            if (other.compareTo(edge.kind()) < 0 && boundary.contains(edge.reversed(other))) {
                return false;
            }
        }
        return true;
    }

    private @Nullable CellBorder borderUnder(DirectedEdge edge) {
        for (CellBorder border : borders) {
            if (border.holds(edge)) {
                return border;
            }
        }
        return null;
    }

    private WallPolygon polygonOf(List<Point> part, WallKind kind) {
        List<DirectedEdge> edges = DirectedEdge.around(fromTopLeft(part), kind);
        int[] xs = new int[edges.size()];
        int[] ys = new int[edges.size()];
        boolean[] outline = new boolean[edges.size()];
        for (int i = 0; i < edges.size(); i++) {
            xs[i] = (int) edges.get(i).from().x();
            ys[i] = (int) edges.get(i).from().y();
            outline[i] = outlined.contains(edges.get(i));
        }
        return new WallPolygon(kind, xs, ys, outline);
    }

    private static boolean turns(DirectedEdge in, DirectedEdge out) {
        Point corner = out.from();
        return (corner.x() - in.from().x()) * (out.to().y() - corner.y())
                != (corner.y() - in.from().y()) * (out.to().x() - corner.x());
    }

    private static List<Point> fromTopLeft(List<Point> ring) {
        List<Point> rotated = new ArrayList<>(ring);
        Collections.rotate(rotated, -ring.indexOf(Collections.min(ring, DirectedEdge.ROW_BY_ROW)));
        return rotated;
    }
}
