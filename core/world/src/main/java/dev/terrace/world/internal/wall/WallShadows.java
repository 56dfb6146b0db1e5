package dev.terrace.world.internal.wall;

import dev.terrace.world.space.Point;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * What opaque walls hide from one eye. It gives the answers of {@link WallCells#meets}, and is worth making for the
 * thousands of lines of a field of view: the edges that face the eye are sorted into sectors around it, so that each line
 * is tried against only a few. Immutable.
 */
public final class WallShadows {
    private static final int SECTORS_PER_QUARTER = 32;
    private static final int SECTORS = 4 * SECTORS_PER_QUARTER;
    private static final int EDGE_INTS = 4;

    private final Point eye;
    private final boolean eyeInWall;

    /** The x and y of the start and of the end of each edge, measured from the eye. They are in order of sector. */
    private final int[] edges;

    /** Where each sector's edges begin, followed by where the last one's end. */
    private final int[] sectorStarts = new int[SECTORS + 1];

    /** It answers for the points that lie within {@code reachSubunits} of the eye on both axes. */
    public WallShadows(WallCells walls, Point eye, int reachSubunits) {
        this.eye = eye;
        eyeInWall = walls.meets(eye.x(), eye.y(), eye.x(), eye.y(), true);
        int[] facing = edgesFacing(walls, eye, reachSubunits);
        forEachSector(facing, (edge, sector) -> sectorStarts[sector + 1] += EDGE_INTS);
        for (int sector = 0; sector < SECTORS; sector++) {
            sectorStarts[sector + 1] += sectorStarts[sector];
        }
        edges = new int[sectorStarts[SECTORS]];
        int[] next = sectorStarts.clone();
        forEachSector(facing, (edge, sector) -> {
            System.arraycopy(facing, edge, edges, next[sector], EDGE_INTS);
            next[sector] += EDGE_INTS;
        });
    }

    /** Whether the line from the eye to a point touches an opaque wall. */
    public boolean hide(Point point) {
        long x = point.x() - eye.x();
        long y = point.y() - eye.y();
        if (eyeInWall || (x == 0 && y == 0)) {
            return eyeInWall;
        }
        int sector = sectorOf(x, y);
        for (int i = sectorStarts[sector]; i < sectorStarts[sector + 1]; i += EDGE_INTS) {
            long fromSide = edges[i] * y - edges[i + 1] * x;
            long toSide = x * edges[i + 3] - y * edges[i + 2];
            // The line points between the edge's ends, and reaches as far as the edge.
            if (fromSide <= 0
                    && toSide <= 0
                    && fromSide + toSide <= (long) edges[i] * edges[i + 3] - (long) edges[i + 1] * edges[i + 2]) {
                return true;
            }
        }
        return false;
    }

    /** A line from outside a polygon first touches it on an edge that faces the line's start, so no other matters. */
    private static int[] edgesFacing(WallCells walls, Point eye, int reach) {
        WallGrid grid = walls.grid();
        IntArrayList facing = new IntArrayList();
        for (int row = grid.cellOf(eye.y() - reach - 1); row <= grid.cellOf(eye.y() + reach); row++) {
            for (int column = grid.cellOf(eye.x() - reach - 1); column <= grid.cellOf(eye.x() + reach); column++) {
                int x = (int) (eye.x() - grid.startOf(column));
                int y = (int) (eye.y() - grid.startOf(row));
                for (WallPolygon polygon :
                        walls.polygonsNear(column, row, x - reach, y - reach, x + reach, y + reach)) {
                    if (polygon.kind().isOpaque()) {
                        addFacing(polygon, x, y, reach, facing);
                    }
                }
            }
        }
        return facing.toIntArray();
    }

    private static void addFacing(WallPolygon polygon, int eyeX, int eyeY, int reach, IntArrayList facing) {
        for (int vertex = 0; vertex < polygon.size(); vertex++) {
            int fromX = polygon.x(vertex) - eyeX;
            int fromY = polygon.y(vertex) - eyeY;
            int toX = polygon.x(polygon.next(vertex)) - eyeX;
            int toY = polygon.y(polygon.next(vertex)) - eyeY;
            boolean inReach = Math.max(Math.min(fromX, toX), Math.min(fromY, toY)) <= reach
                    && Math.min(Math.max(fromX, toX), Math.max(fromY, toY)) >= -reach;
            // The vertices run clockwise, so an edge that faces the eye passes it anticlockwise.
            if (inReach && (long) fromX * toY < (long) fromY * toX) {
                facing.addElements(facing.size(), new int[] {fromX, fromY, toX, toY});
            }
        }
    }

    private interface SectorVisitor {
        void visit(int edge, int sector);
    }

    /** Gives the place of each edge in the array, once for each sector that the edge meets. */
    private static void forEachSector(int[] edges, SectorVisitor visitor) {
        for (int edge = 0; edge < edges.length; edge += EDGE_INTS) {
            int first = sectorOf(edges[edge + 2], edges[edge + 3]);
            int count = Math.floorMod(sectorOf(edges[edge], edges[edge + 1]) - first, SECTORS) + 1;
            for (int i = 0; i < count; i++) {
                visitor.visit(edge, (first + i) % SECTORS);
            }
        }
    }

    /** Sectors run clockwise from east. They are measured along a diamond, which needs no trigonometry. */
    private static int sectorOf(long x, long y) {
        double down = (double) y / (double) (Math.abs(x) + Math.abs(y));
        double quarters = x < 0 ? 2 - down : y < 0 ? 4 + down : down;
        return Math.min(SECTORS - 1, (int) (quarters * SECTORS_PER_QUARTER));
    }
}
