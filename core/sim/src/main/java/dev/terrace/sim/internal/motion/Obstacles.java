package dev.terrace.sim.internal.motion;

import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.wall.WallCells;
import dev.terrace.world.internal.wall.WallGrid;
import dev.terrace.world.internal.wall.WallPolygon;
import dev.terrace.world.map.Movement;
import dev.terrace.world.space.Point;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What stops a round body on one level.
 *
 * @param solid the cells that no part of it enters
 * @param barred the cells that it may overhang, but that its centre does not enter
 * @param edges the flags of the cells, as far as their closed sides stop its centre
 * @param bodies the other actors that it collides with
 */
public record Obstacles(WallCells walls, Cells solid, Cells barred, Flags edges, List<BodyShape> bodies) {
    /** A set of cells of the level. */
    @FunctionalInterface
    public interface Cells {
        Cells NONE = (x, y) -> false;

        boolean contains(int x, int y);
    }

    /** Reads the {@link CellFlags} of the level's cells. */
    @FunctionalInterface
    public interface Flags {
        Flags NONE = (x, y) -> 0;

        int at(int x, int y);
    }

    /**
     * The obstacles for a flyer, or for a walker that can walk on some {@link CellFlags terrains}. The walker stops at
     * every ledge.
     */
    public static Obstacles of(WallCells walls, Flags flags, int terrains, boolean flying) {
        return new Obstacles(
                walls,
                (x, y) -> !CellFlags.isPassable(flags.at(x, y)),
                flying ? Cells.NONE : (x, y) -> !CellFlags.isWalkable(flags.at(x, y), terrains),
                flying ? Flags.NONE : flags,
                List.of());
    }

    public static Obstacles of(WallCells walls) {
        return new Obstacles(walls, Cells.NONE, Cells.NONE, Flags.NONE, List.of());
    }

    public Obstacles withBarred(Cells barred) {
        return new Obstacles(walls, solid, barred, edges, bodies);
    }

    public Obstacles withBodies(List<BodyShape> bodies) {
        return new Obstacles(walls, solid, barred, edges, bodies);
    }

    /** How far an actor's centre must stay from walls. On a grid that is 0, so only the line of a step counts. */
    public static int radiusOf(Movement movement) {
        return movement == Movement.FREE ? Glide.RADIUS_SUBUNITS : 0;
    }

    /** Whether a circle, or with no radius a point, is clear of walls and solid cells. */
    public boolean fits(long x, long y, int radiusSubunits) {
        return !walls.covers(x, y) && (radiusSubunits == 0 || nearest(x, y, radiusSubunits) == null);
    }

    /** Whether walls let a circle go straight between two places where it fits. */
    public boolean letsPass(Point from, Point to, int radiusSubunits) {
        if (walls.meets(from.x(), from.y(), to.x(), to.y(), false)) {
            return false;
        }
        // Both ends are known to be clear, so only a corner of a wall can come nearer than the radius.
        long dx = to.x() - from.x();
        long dy = to.y() - from.y();
        long reach = Math.max(Math.abs(dx), Math.abs(dy)) + radiusSubunits;
        return radiusSubunits == 0
                || nearestWall(
                                from.x(),
                                from.y(),
                                reach,
                                radiusSubunits,
                                (polygon, vertex, x, y) ->
                                        Clearance.toSegment(dx, dy, polygon.x(vertex) - x, polygon.y(vertex) - y))
                        == null;
    }

    /**
     * The clearance from the nearest wall, solid cell or body, or null if none is nearer than {@code distance}. That
     * distance must be at most half a cell.
     */
    @Nullable
    Clearance nearest(long x, long y, int distance) {
        Clearance nearest = nearestWall(x, y, distance, distance, Obstacles::gapToEdge);
        for (int row = Motion.cellOf(y - distance); row <= Motion.cellOf(y + distance); row++) {
            for (int column = Motion.cellOf(x - distance); column <= Motion.cellOf(x + distance); column++) {
                if (solid.contains(column, row)) {
                    nearest = nearer(nearest, Clearance.across(beyond(x, column), beyond(y, row)), distance);
                }
            }
        }
        for (int i = 0; i < bodies.size(); i++) {
            if (bodies.get(i).mayBeWithin(x, y, distance)) {
                nearest = nearer(nearest, bodies.get(i).clearanceOf(x, y), distance);
            }
        }
        return nearest;
    }

    /**
     * Measures from a polygon's vertex, or from the edge that starts there, to a point in the same wall cell's
     * coordinates.
     */
    @FunctionalInterface
    private interface Measure {
        Clearance gap(WallPolygon polygon, int vertex, long x, long y);
    }

    private @Nullable Clearance nearestWall(long x, long y, long reach, int distance, Measure measure) {
        WallGrid grid = walls.grid();
        Clearance nearest = null;
        for (int row = grid.cellOf(y - reach); row <= grid.cellOf(y + reach); row++) {
            for (int column = grid.cellOf(x - reach); column <= grid.cellOf(x + reach); column++) {
                long localX = x - grid.startOf(column);
                long localY = y - grid.startOf(row);
                for (WallPolygon polygon : walls.polygonsNear(
                        column, row, localX - reach, localY - reach, localX + reach, localY + reach)) {
                    boolean near = polygon.isNear(localX - reach, localY - reach, localX + reach, localY + reach);
                    for (int vertex = 0; near && vertex < polygon.size(); vertex++) {
                        nearest = nearer(nearest, measure.gap(polygon, vertex, localX, localY), distance);
                    }
                }
            }
        }
        return nearest;
    }

    private static Clearance gapToEdge(WallPolygon polygon, int vertex, long x, long y) {
        long startX = polygon.x(vertex);
        long startY = polygon.y(vertex);
        int next = polygon.next(vertex);
        return Clearance.toSegment(polygon.x(next) - startX, polygon.y(next) - startY, x - startX, y - startY);
    }

    private static @Nullable Clearance nearer(@Nullable Clearance known, Clearance found, int distance) {
        return found.distance() < (known == null ? distance : known.distance()) ? found : known;
    }

    /** How far a coordinate lies outside a column or row of cells. It is negative before it, and 0 within it. */
    private static long beyond(long subunits, int cell) {
        long start = (long) cell * Point.SUBUNITS_PER_CELL;
        return subunits - Math.max(start, Math.min(subunits, start + Point.SUBUNITS_PER_CELL));
    }
}
