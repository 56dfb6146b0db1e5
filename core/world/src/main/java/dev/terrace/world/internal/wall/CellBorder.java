package dev.terrace.world.internal.wall;

import dev.terrace.world.space.Point;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** One side of a wall cell. It knows along which stretches the wall continues in the neighbouring cell. */
final class CellBorder {
    private final Axis across;
    private final long line;

    /**
     * For each kind of wall, the places along the side where the number of walls beyond it changes, and the new number.
     */
    private final Map<WallKind, NavigableMap<Long, Integer>> changes = new EnumMap<>(WallKind.class);

    /** Creates the side that is perpendicular to an axis, at the start or at the end of the cell. */
    CellBorder(List<PlacedRegion> pieces, WallGrid grid, int x, int y, Axis across, boolean atEnd) {
        this.across = across;
        this.line = atEnd ? grid.sideSubunits() : 0;
        Point step = across.point(atEnd ? 1 : -1, 0);
        long lineBeyond = grid.sideSubunits() - line;
        // Clockwise edges run down the right side and leftwards along the bottom.
        int opening = (across == Axis.X) == atEnd ? -1 : 1;
        for (PlacedRegion piece : pieces) {
            for (DirectedEdge edge : piece.edgesIn(grid, x + (int) step.x(), y + (int) step.y())) {
                if (across.of(edge.from()) == lineBeyond && across.of(edge.to()) == lineBeyond) {
                    NavigableMap<Long, Integer> own = changes.computeIfAbsent(edge.kind(), unused -> new TreeMap<>());
                    own.merge(across.other(edge.from()), opening, Integer::sum);
                    own.merge(across.other(edge.to()), -opening, Integer::sum);
                }
            }
        }
        for (NavigableMap<Long, Integer> own : changes.values()) {
            int[] walls = {0};
            own.replaceAll((place, change) -> walls[0] += change);
        }
    }

    boolean holds(DirectedEdge edge) {
        return across.of(edge.from()) == line && across.of(edge.to()) == line;
    }

    /** The start of an edge on this side, followed by each point of it at which the walls beyond may change. */
    List<Point> cut(DirectedEdge edge) {
        long from = across.other(edge.from());
        long to = across.other(edge.to());
        NavigableSet<Long> places = new TreeSet<>(Set.of(from));
        changes.values()
                .forEach(own -> places.addAll(own.subMap(Math.min(from, to), false, Math.max(from, to), false)
                        .keySet()));
        return (from < to ? places : places.descendingSet())
                .stream().map(place -> across.point(line, place)).toList();
    }

    /**
     * Whether the edge is covered from beyond by a wall of the same or an earlier kind. The edge must have been
     * {@link #cut} first.
     */
    boolean hides(DirectedEdge edge) {
        long start = Math.min(across.other(edge.from()), across.other(edge.to()));
        return changes.entrySet().stream()
                .filter(own -> own.getKey().compareTo(edge.kind()) <= 0)
                .map(own -> own.getValue().floorEntry(start))
                .anyMatch(walls -> walls != null && walls.getValue() > 0);
    }
}
