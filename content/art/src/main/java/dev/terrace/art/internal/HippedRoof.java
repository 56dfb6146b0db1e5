package dev.terrace.art.internal;

import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.Edges;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the tiles of a hipped roof over cells of any outline. A slope rises from each edge, and a valley from each
 * inner corner.
 */
public final class HippedRoof {
    private static final Pattern TILE = Pattern.compile("([a-z]+-roof)-(slopes|valley)-[a-z0-9-]+");
    private static final Pattern EAVES = Pattern.compile("([a-z]+-roof)-eaves(-corner-\\d+)?");

    /** A cell outside the roof that has roof along two of its sides, and the direction in which it is seen from there. */
    private record InnerCorner(CellPos cell, Direction way) {}

    private final Set<CellPos> cells;
    private final List<InnerCorner> corners = new ArrayList<>();

    /** The cells are on one level. */
    public HippedRoof(Set<CellPos> cells) {
        this.cells = cells;
        for (CellPos cell : cells) {
            for (Direction way : Direction.ALL) {
                if (way.isDiagonal()
                        && !cells.contains(cell.step(way))
                        && cells.contains(cell.step(way.turned(1)))
                        && cells.contains(cell.step(way.turned(-1)))) {
                    corners.add(new InnerCorner(cell.step(way), way));
                }
            }
        }
    }

    /** The set, such as {@code red-roof}, of a sloping tile, or null for any other tile. */
    public static @Nullable String setOf(String tile) {
        Matcher name = TILE.matcher(tile);
        return name.matches() ? name.group(1) : null;
    }

    /** The set, such as {@code red-roof}, that a tile or terrain set of eaves belongs to, or null for any other name. */
    public static @Nullable String setOfEaves(String eaves) {
        Matcher name = EAVES.matcher(eaves);
        return name.matches() ? name.group(1) : null;
    }

    /** The tile of eaves that covers the corners in a mask of {@link Autotile}. */
    public static String eaves(String set, int cornerMask) {
        return Autotile.corner(set + "-eaves", cornerMask);
    }

    /**
     * The tile for one of the roof's cells.
     *
     * @param exists whether the map has a tile; one whose copy of the sheet has no valleys gets plain slopes
     */
    public String tile(CellPos cell, String set, Predicate<String> exists) {
        int[] edges = Edges.SIDES.stream().mapToInt(side -> toEdge(cell, side)).toArray();
        List<InnerCorner> valleys = new ArrayList<>();
        for (InnerCorner corner : corners) {
            int[] distances = distances(cell, corner, edges);
            if (distances.length > 0 && RoofValley.at(corner.way(), distances) == null) {
                lowerBy(corner, distances, edges);
            } else if (distances.length > 0) {
                valleys.add(corner);
            }
        }
        valleys.sort(Comparator.comparingInt(corner ->
                Math.abs(corner.cell().x() - cell.x()) + Math.abs(corner.cell().y() - cell.y())));
        for (InnerCorner corner : valleys) {
            int[] distances = distances(cell, corner, edges);
            RoofValley valley = distances.length == 0 ? null : RoofValley.at(corner.way(), distances);
            if (valley != null && exists.test(valley.tile(set))) {
                return valley.tile(set);
            } else if (valley != null) {
                lowerBy(corner, distances, edges);
            }
        }
        return RoofSlopes.at(edges[0], edges[1], edges[2], edges[3]).tile(set);
    }

    private int toEdge(CellPos cell, Direction side) {
        int distance = 0;
        for (CellPos next = cell.step(side); cells.contains(next); next = next.step(side)) {
            distance++;
        }
        return distance;
    }

    /**
     * The distances to the edges, with those to an inner corner on its two sides. There are none if the corner does not
     * face the cell, or is no nearer than the edges.
     */
    private static int[] distances(CellPos cell, InnerCorner corner, int[] edges) {
        int down = (corner.cell().y() - cell.y()) * corner.way().dy() - 1;
        int across = (corner.cell().x() - cell.x()) * corner.way().dx() - 1;
        int one = RoofValley.northOrSouth(corner.way());
        int other = RoofValley.eastOrWest(corner.way());
        if (down < 0 || across < 0 || down >= edges[one] || across >= edges[other]) {
            return new int[0];
        }
        int[] distances = edges.clone();
        distances[one] = down;
        distances[other] = across;
        return distances;
    }

    /** Continues the higher of a corner's two slopes into the cell, as if its edge went on. */
    private static void lowerBy(InnerCorner corner, int[] distances, int[] edges) {
        IntUnaryOperator height = side -> RoofValley.steepness(side) * (2 * distances[side] + 1);
        int one = RoofValley.northOrSouth(corner.way());
        int other = RoofValley.eastOrWest(corner.way());
        int higher = height.applyAsInt(one) > height.applyAsInt(other) ? one : other;
        edges[higher] = distances[higher];
    }
}
