package dev.terrace.world.internal.wall;

import dev.terrace.world.space.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What opaque walls hide from one eye. It gives the answers of {@link WallCells#meets}, and is worth making for the
 * thousands of lines of a field of view: the edges that face the eye are sorted into sectors around it, so that each line
 * is tried against only a few. An edge that spans a whole sector closes it, and all that lies deeper is hidden. Immutable.
 */
public final class WallShadows {
    /** How far from a cell a point in sight may lie for the cell to count as {@link #cellsNearSight near sight}. */
    public static final int NEAR_SUBUNITS = 8;

    /** An edge that faces the eye, measured from it. It meets the sectors from the first to the last, which may lie past a full turn. */
    private record Face(int fromX, int fromY, int toX, int toY, int firstSector, int lastSector) {
        static Face of(int fromX, int fromY, int toX, int toY) {
            int first = Sectors.of(toX, toY);
            int last = Sectors.of(fromX, fromY);
            return new Face(fromX, fromY, toX, toY, first, last < first ? last + Sectors.COUNT : last);
        }

        /** Whether the line from the eye to a point runs between its ends, and reaches as far as it. */
        boolean hides(long x, long y) {
            long fromSide = fromX * y - fromY * x;
            long toSide = x * toY - y * toX;
            return fromSide <= 0 && toSide <= 0 && fromSide + toSide <= cross();
        }

        /** The depth at which it crosses the ray with which a sector begins. */
        double depthAt(int sector) {
            long slant = (long) Sectors.rayX(sector) * (toY - fromY) - (long) Sectors.rayY(sector) * (toX - fromX);
            return Sectors.RAY_DEPTH * (double) cross() / (double) slant;
        }

        /** None of its points is less deep than this. */
        long leastDepth() {
            return (long) gap(fromX, toX) + gap(fromY, toY);
        }

        private long cross() {
            return (long) fromX * toY - (long) fromY * toX;
        }

        private static int gap(int from, int to) {
            return Math.max(0, Math.max(Math.min(from, to), -Math.max(from, to)));
        }
    }

    /** The faces of one sector, as a linked list. */
    private record Link(Face face, @Nullable Link next) {}

    private final Point eye;
    private final boolean eyeInWall;

    /** For each sector, the depth beyond which all is hidden. */
    private final int[] openDepths = new int[Sectors.COUNT];

    /** For each sector, the faces that may hide something within that depth. */
    private final @Nullable Link[] faces = new Link[Sectors.COUNT];

    /** It answers for the points that lie within {@code reachSubunits} of the eye on both axes. */
    public WallShadows(WallCells walls, Point eye, int reachSubunits) {
        this.eye = eye;
        eyeInWall = walls.meets(eye.x(), eye.y(), eye.x(), eye.y(), true);
        List<Face> facing = edgesFacing(walls, eye, reachSubunits);
        Arrays.fill(openDepths, 2 * reachSubunits);
        for (Face face : facing) {
            closeSectorsBehind(face);
        }
        for (Face face : facing) {
            file(face);
        }
    }

    /** Whether the line from the eye to a point touches an opaque wall. */
    public boolean hide(long pointX, long pointY) {
        long x = pointX - eye.x();
        long y = pointY - eye.y();
        if (eyeInWall || (x == 0 && y == 0)) {
            return eyeInWall;
        }
        int sector = Sectors.of(x, y);
        if (Sectors.depthOf(x, y) > openDepths[sector]) {
            return true;
        }
        for (Link link = faces[sector]; link != null; link = link.next()) {
            if (link.face().hides(x, y)) {
                return true;
            }
        }
        return false;
    }

    /**
     * A row of bits for each row of a square of at most 64 map cells a side, around the eye. The bit of a cell is set if
     * a point in it or within {@link #NEAR_SUBUNITS} of it is not hidden, and so are a few more.
     */
    public long[] cellsNearSight(int left, int top, int sideCells) {
        long[] rows = new long[sideCells];
        int eyeX = (int) (eye.x() - (long) left * Point.SUBUNITS_PER_CELL);
        int eyeY = (int) (eye.y() - (long) top * Point.SUBUNITS_PER_CELL);
        for (int sector = 0; sector < Sectors.COUNT && !eyeInWall; sector++) {
            markOpenPart(sector, eyeX, eyeY, rows);
        }
        return rows;
    }

    /** The open part of a sector is a triangle, which lies between a steep ray and a flat one. */
    private void markOpenPart(int sector, int eyeX, int eyeY, long[] rows) {
        boolean eastwards = Sectors.rayX(sector) + Sectors.rayX(sector + 1) > 0;
        boolean downwards = Sectors.rayY(sector) + Sectors.rayY(sector + 1) > 0;
        int steepY = Math.max(Math.abs(Sectors.rayY(sector)), Math.abs(Sectors.rayY(sector + 1)));
        int flatY = steepY - 1;
        double steepRun = (double) (Sectors.RAY_DEPTH - steepY) / steepY;
        double flatRun = (double) (Sectors.RAY_DEPTH - flatY) / flatY;
        int height = openDepths[sector] * steepY / Sectors.RAY_DEPTH;
        int width = openDepths[sector] * (Sectors.RAY_DEPTH - flatY) / Sectors.RAY_DEPTH;
        // One more subunit makes up for the rounding.
        int margin = NEAR_SUBUNITS + 1;
        int lastRow = Math.min(rows.length - 1, cellOf(eyeY + (downwards ? height : 0) + margin));
        for (int row = cellOf(eyeY - (downwards ? 0 : height) - margin); row <= lastRow; row++) {
            int rowTop = row * Point.SUBUNITS_PER_CELL - eyeY;
            int nearY = (downwards ? rowTop : -rowTop - Point.SUBUNITS_PER_CELL) - margin;
            int farY = nearY + Point.SUBUNITS_PER_CELL + 2 * margin;
            int nearX = (int) (Math.max(0, nearY) * steepRun);
            int farX = Math.min(width, (int) (Math.max(1, farY) * flatRun));
            int first = cellOf(eyeX + (eastwards ? nearX : -farX) - margin);
            int last = Math.min(rows.length - 1, cellOf(eyeX + (eastwards ? farX : -nearX) + margin));
            rows[row] |= first > last ? 0 : -1L << first & -1L >>> (Long.SIZE - 1 - last);
        }
    }

    /** What lies before the square counts as its first row or column. */
    private static int cellOf(int subunits) {
        return Math.max(0, subunits) / Point.SUBUNITS_PER_CELL;
    }

    /** Within a sector depth grows evenly along a face, so the face is deepest on one of the two rays. */
    private void closeSectorsBehind(Face face) {
        long leastDepth = face.leastDepth();
        for (int spanned = face.firstSector() + 1; spanned < face.lastSector(); spanned++) {
            int sector = spanned % Sectors.COUNT;
            if (leastDepth < openDepths[sector]) {
                int deepest = Math.max((int) (face.depthAt(sector) + 1), (int) (face.depthAt(sector + 1) + 1));
                openDepths[sector] = Math.min(openDepths[sector], deepest);
            }
        }
    }

    private void file(Face face) {
        long leastDepth = face.leastDepth();
        for (int met = face.firstSector(); met <= face.lastSector(); met++) {
            int sector = met % Sectors.COUNT;
            if (leastDepth <= openDepths[sector]) {
                faces[sector] = new Link(face, faces[sector]);
            }
        }
    }

    /** A line from outside a polygon first touches it on an edge that faces the line's start, so no other matters. */
    private static List<Face> edgesFacing(WallCells walls, Point eye, int reach) {
        WallGrid grid = walls.grid();
        List<Face> facing = new ArrayList<>();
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
        return facing;
    }

    private static void addFacing(WallPolygon polygon, int eyeX, int eyeY, int reach, List<Face> facing) {
        for (int vertex = 0; vertex < polygon.size(); vertex++) {
            int fromX = polygon.x(vertex) - eyeX;
            int fromY = polygon.y(vertex) - eyeY;
            int toX = polygon.x(polygon.next(vertex)) - eyeX;
            int toY = polygon.y(polygon.next(vertex)) - eyeY;
            boolean inReach = Math.max(Math.min(fromX, toX), Math.min(fromY, toY)) <= reach
                    && Math.min(Math.max(fromX, toX), Math.max(fromY, toY)) >= -reach;
            // The vertices run clockwise, so an edge that faces the eye passes it anticlockwise.
            if (inReach && (long) fromX * toY < (long) fromY * toX) {
                facing.add(Face.of(fromX, fromY, toX, toY));
            }
        }
    }
}
