package dev.terrace.world.internal.wall;

import dev.terrace.world.TerraceException;
import dev.terrace.world.space.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.CGAlgorithmsDD;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.algorithm.RobustLineIntersector;
import org.locationtech.jts.geom.PrecisionModel;
import org.locationtech.jts.noding.MCIndexNoder;
import org.locationtech.jts.noding.NodedSegmentString;
import org.locationtech.jts.noding.NodingIntersectionFinder;
import org.locationtech.jts.noding.SegmentString;
import org.locationtech.jts.noding.snapround.SnapRoundingNoder;

/**
 * Merges shapes that are given as closed loops of edges. It cuts the edges where they cross, at whole subunits, and
 * keeps each piece that has something different on its two sides: two kinds of wall, or a wall and none. It counts
 * winding numbers, so unlike a polygon overlay it accepts loops that cross or touch themselves, and merges many shapes
 * in one pass.
 */
final class PolygonUnion {
    /**
     * A longer list of shapes is merged half by half. That removes inner edges early, before their crossings have to be
     * computed.
     */
    private static final int SHAPES_AT_ONCE = 96;

    /** Finding the groups among more shapes could take longer than it saves. */
    private static final int MOST_GROUPED_SHAPES = 4096;

    /**
     * Up to this many edges cannot cross often enough to exhaust the memory, so their crossings are not counted first.
     */
    private static final int FEW_EDGES = 640;

    /** A piece of an edge between two crossings. It runs down the screen, or to the right if it is horizontal. */
    private record Stretch(Point from, Point to) {
        double middleX() {
            return (from.x() + to.x()) / 2.0;
        }

        double middleY() {
            return (from.y() + to.y()) / 2.0;
        }

        boolean passesLeftOf(double x, double y) {
            return CGAlgorithmsDD.orientationIndex(
                            (double) from.x(), (double) from.y(), (double) to.x(), (double) to.y(), x, y)
                    == Orientation.CLOCKWISE;
        }
    }

    /** For each kind of wall, how many more edges run along a stretch than against it. */
    private static final class Tally {
        final Stretch stretch;
        final int[] byKind = new int[WallKind.ALL.size()];

        Tally(Stretch stretch) {
            this.stretch = stretch;
        }
    }

    private PolygonUnion() {}

    /** The edges of the union of shapes that run clockwise. Throws a {@link TerraceException} if there are too many. */
    static List<DirectedEdge> of(List<List<DirectedEdge>> shapes) {
        if (shapes.size() <= SHAPES_AT_ONCE || shapes.size() > MOST_GROUPED_SHAPES) {
            return merge(shapes);
        }
        // Most walls of a large cell lie apart, and merging by halves would go over each of their edges again and
        // again.
        List<DirectedEdge> edges = new ArrayList<>();
        for (List<List<DirectedEdge>> group : ShapeGroups.of(shapes)) {
            edges.addAll(merge(group));
            checkSize(edges.size());
        }
        return edges;
    }

    private static List<DirectedEdge> merge(List<List<DirectedEdge>> shapes) {
        List<List<DirectedEdge>> parts = shapes;
        if (shapes.size() > SHAPES_AT_ONCE) {
            int half = shapes.size() / 2;
            parts = List.of(of(shapes.subList(0, half)), of(shapes.subList(half, shapes.size())));
        }
        return boundary(parts.stream().flatMap(List::stream).toList(), winding -> winding > 0);
    }

    /**
     * The edges of the area that one loop winds around, in either direction. Throws a {@link TerraceException} if there
     * are too many.
     */
    static List<DirectedEdge> repair(List<DirectedEdge> loop) {
        return boundary(loop, winding -> winding != 0);
    }

    /**
     * Sweeps down the screen. The winding numbers on each side of a stretch are summed from the stretches to its left.
     */
    private static List<DirectedEdge> boundary(List<DirectedEdge> edges, IntPredicate isInside) {
        List<Tally> byMiddle = tally(edges);
        List<Tally> byTop = new ArrayList<>(byMiddle);
        byMiddle.sort(Comparator.comparingDouble(tally -> tally.stretch.middleY()));
        byTop.sort(Comparator.comparingLong(tally -> tally.stretch.from().y()));

        List<DirectedEdge> boundary = new ArrayList<>();
        List<Tally> crossing = new ArrayList<>();
        int started = 0;
        for (Tally tally : byMiddle) {
            Stretch stretch = tally.stretch;
            double y = stretch.middleY();
            while (started < byTop.size() && byTop.get(started).stretch.from().y() <= y) {
                crossing.add(byTop.get(started++));
            }
            crossing.removeIf(other -> other.stretch.to().y() <= y);

            int[] windings = new int[WallKind.ALL.size()];
            for (Tally other : crossing) {
                if (other.stretch.passesLeftOf(stretch.middleX(), y)) {
                    cross(other, windings);
                }
            }
            WallKind before = kindOf(windings, isInside);
            cross(tally, windings);
            WallKind after = kindOf(windings, isInside);
            if (before != null && before != after) {
                boundary.add(new DirectedEdge(stretch.from(), stretch.to(), before));
            }
            if (after != null && before != after) {
                boundary.add(new DirectedEdge(stretch.to(), stretch.from(), after));
            }
        }
        return boundary;
    }

    private static void cross(Tally tally, int[] windings) {
        for (int kind = 0; kind < windings.length; kind++) {
            windings[kind] -= tally.byKind[kind];
        }
    }

    private static @Nullable WallKind kindOf(int[] windings, IntPredicate isInside) {
        for (int kind = 0; kind < windings.length; kind++) {
            if (isInside.test(windings[kind])) {
                return WallKind.ALL.get(kind);
            }
        }
        return null;
    }

    private static List<Tally> tally(List<DirectedEdge> edges) {
        List<NodedSegmentString> segments = edges.stream()
                .map(edge -> new NodedSegmentString(edge.coordinates(), edge.kind()))
                .toList();
        if (segments.size() > FEW_EDGES) {
            checkCrossings(segments);
        }
        SnapRoundingNoder noder = new SnapRoundingNoder(new PrecisionModel(1));
        noder.computeNodes(segments);

        Map<Stretch, Tally> tallies = new LinkedHashMap<>();
        for (Object found : noder.getNodedSubstrings()) {
            SegmentString cut = (SegmentString) found;
            for (int i = 1; i < cut.size(); i++) {
                Point from = DirectedEdge.pointOf(cut.getCoordinate(i - 1));
                Point to = DirectedEdge.pointOf(cut.getCoordinate(i));
                int order = DirectedEdge.ROW_BY_ROW.compare(to, from);
                Stretch stretch = order > 0 ? new Stretch(from, to) : new Stretch(to, from);
                tallies.computeIfAbsent(stretch, Tally::new).byKind[WallKind.ALL.indexOf((WallKind) cut.getData())] +=
                        Integer.signum(order);
            }
        }
        checkSize(tallies.size());
        return new ArrayList<>(tallies.values());
    }

    /**
     * Counts the crossings, and throws at the limit. This comes first, because cutting keeps every crossing in memory.
     */
    private static void checkCrossings(List<NodedSegmentString> segments) {
        NodingIntersectionFinder counter = new NodingIntersectionFinder(new RobustLineIntersector()) {
            @Override
            public boolean isDone() {
                return count() > WallLimits.MAX_EDGES;
            }
        };
        counter.setFindAllIntersections(true);
        counter.setInteriorIntersectionsOnly(true);
        counter.setKeepIntersections(false);
        new MCIndexNoder(counter).computeNodes(segments);
        checkSize(counter.count());
    }

    private static void checkSize(int edges) {
        if (edges > WallLimits.MAX_EDGES) {
            throw new TerraceException("its crossings cut it into more than " + WallLimits.MAX_EDGES + " edges");
        }
    }
}
