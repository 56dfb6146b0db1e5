package dev.terrace.render.internal.mesh;

import dev.terrace.render.internal.RenderLimits;
import dev.terrace.render.internal.quad.Argb;
import dev.terrace.render.internal.quad.DrawBand;
import dev.terrace.render.internal.quad.MeshBuilder;
import dev.terrace.render.internal.quad.Quad;
import dev.terrace.render.internal.quad.SortKey;
import dev.terrace.render.internal.view.Projection;
import dev.terrace.world.internal.wall.WallCell;
import dev.terrace.world.internal.wall.WallPolygon;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Point;

/**
 * Meshes one wall cell as a shadow, a top, and a rim along the outlined edges. In the isometric view the top is raised
 * to the next level, and side faces are added. Only outlined edges get a rim or a side, so the cuts between cells never
 * show.
 */
final class WallMesher {
    private record Colours(int top, int rim, int side) {}

    /** A place in cells from the corner of the mesh's chunk. */
    private record Position(double x, double y) {
        Position plus(double dx, double dy) {
            return new Position(x + dx, y + dy);
        }
    }

    private static final Colours STONE = new Colours(0xFF958A82, 0xFFDAD1BD, 0xFFBFB5A4);
    private static final Colours GLASS = new Colours(0xFF6FB4CC, 0xFFDDF6FF, 0x808FD8F0);
    private static final int SHADOW = 0x50000000;
    private static final double SHADOW_CELLS = 0.1875;

    /** Half the width of the rim. The whole rim is still one pixel wide when a cell is eight. */
    private static final double RIM_CELLS = 0.0625;

    /** A wall's side is cut into strips no longer than this, so that it can be sorted with actors. */
    private static final double STRIP_CELLS = 0.5;

    /**
     * The courses of a wall's side, from the ground up. This array says where each ends, as a share of the height, and
     * the next gives its brightness.
     */
    private static final double[] COURSE_ENDS = {0.14, 0.17, 0.5, 0.53, 0.86, 1};

    private static final double[] COURSE_SHADES = {0.7, 0.6, 0.9, 0.76, 1, 0.8};

    private static final int SHADOW_SLOT = SortKey.FIRST_FREE_SLOT;
    private static final int TOP_SLOT = SHADOW_SLOT + 1;
    private static final int RIM_SLOT = TOP_SLOT + 1;

    private final MeshBuilder builder;
    private final Projection projection;
    private final WallCell cell;
    private final ChunkPos chunk;
    private final int heightPx;
    private final DrawBand topBand;
    private final boolean plain;
    private final Quad quad = new Quad();

    WallMesher(MeshBuilder builder, Projection projection, WallCell cell, ChunkPos chunk) {
        this.builder = builder;
        this.projection = projection;
        this.cell = cell;
        this.chunk = chunk;
        this.heightPx = projection.isIsometric() ? projection.liftPx() : 0;
        this.topBand = projection.isIsometric() ? DrawBand.TOPS : DrawBand.GROUND;
        this.plain = detailOf(cell) > RenderLimits.MAX_WALL_DETAIL;
    }

    void mesh() {
        builder.interleave(SortKey.pass(chunk.z(), DrawBand.GROUND, SHADOW_SLOT));
        builder.interleave(SortKey.pass(chunk.z(), topBand, RIM_SLOT));
        for (WallPolygon polygon : cell.polygons()) {
            if (polygon.kind().isDrawn()) {
                mesh(polygon, polygon.kind().isOpaque() ? STONE : GLASS);
            }
        }
    }

    private static double detailOf(WallCell cell) {
        double detail = 0;
        for (WallPolygon polygon : cell.polygons()) {
            for (int from = 0; from < polygon.size(); from++) {
                int to = polygon.next(from);
                double subunits = Math.hypot(polygon.x(to) - polygon.x(from), polygon.y(to) - polygon.y(from));
                detail += 1 + (polygon.isOutlined(from) ? subunits / Point.SUBUNITS_PER_CELL / STRIP_CELLS : 0);
            }
        }
        return detail;
    }

    private void mesh(WallPolygon polygon, Colours colours) {
        Position first = positionOf(polygon, 0);
        Position opposite = positionOf(polygon, polygon.size() / 2);
        builder.setCell((first.x() + opposite.x()) / 2, (first.y() + opposite.y()) / 2);
        int[] triangles = polygon.triangles();
        for (int i = 0; i < triangles.length; i += 3) {
            Position a = positionOf(polygon, triangles[i]);
            Position b = positionOf(polygon, triangles[i + 1]);
            Position c = positionOf(polygon, triangles[i + 2]);
            if (!plain) {
                lay(SHADOW, 0, key(DrawBand.GROUND, SHADOW_SLOT), shadowOf(a), shadowOf(b), shadowOf(c), shadowOf(c));
            }
            lay(colours.top(), heightPx, key(topBand, TOP_SLOT), a, b, c, c);
        }
        for (int vertex = 0; vertex < polygon.size(); vertex++) {
            Position from = positionOf(polygon, vertex);
            Position to = positionOf(polygon, polygon.next(vertex));
            double length = Math.hypot(to.x() - from.x(), to.y() - from.y());
            if (polygon.isOutlined(vertex) && length > 0 && builder.size() < RenderLimits.MAX_QUADS_PER_MESH / 2) {
                double alongX = (to.x() - from.x()) / length;
                double alongY = (to.y() - from.y()) / length;
                rim(from, to, alongX * RIM_CELLS, alongY * RIM_CELLS, colours.rim());
                // Polygons run clockwise, so open space is to the left. The viewer is in the south-east.
                if (heightPx > 0 && alongY > alongX) {
                    side(from, to, length, alongY, -alongX, colours.side());
                }
            }
        }
    }

    /**
     * Adds the rim of one edge as two quads with pointed ends. The points fill the corner where two edges meet, and are
     * hidden where the rim goes straight on.
     */
    private void rim(Position from, Position to, double dx, double dy, int argb) {
        long key = key(topBand, RIM_SLOT);
        Position start = from.plus(-dx, -dy);
        Position end = to.plus(dx, dy);
        lay(argb, heightPx, key, start, from.plus(dy, -dx), to.plus(dy, -dx), end);
        lay(argb, heightPx, key, end, to.plus(-dy, dx), from.plus(-dy, dx), start);
    }

    private void side(Position from, Position to, double length, double outX, double outY, int argb) {
        // As on blocks, a side that faces south is brighter than one that faces east.
        int lit = Argb.multiply(argb, Argb.grey(0.72 + 0.14 * (outY - outX)));
        int strips = plain ? 1 : (int) Math.ceil(length / STRIP_CELLS);
        Position start = from;
        for (int strip = 1; strip <= strips; strip++) {
            double share = (double) strip / strips;
            Position end = strip == strips ? to : from.plus((to.x() - from.x()) * share, (to.y() - from.y()) * share);
            double row = projection.row(start.x() + end.x(), start.y() + end.y()) / 2;
            long key = SortKey.of(SortKey.pass(chunk.z(), DrawBand.ACTORS, 0), row, 0);
            int first = plain ? COURSE_ENDS.length - 1 : 0;
            for (int course = first; course < COURSE_ENDS.length; course++) {
                quad.fill(Argb.multiply(lit, Argb.grey(COURSE_SHADES[course])));
                double bottomPx = course == first ? 0 : Math.rint(COURSE_ENDS[course - 1] * heightPx);
                double topPx = Math.rint(COURSE_ENDS[course] * heightPx);
                for (int corner = 0; corner < Quad.CORNERS; corner++) {
                    Position position = Quad.across(corner) == 0 ? end : start;
                    place(corner, position, Quad.down(corner) == 0 ? topPx : bottomPx);
                    quad.lightFrom(corner, position.x() + outX / 2, position.y() + outY / 2);
                }
                builder.add(quad, key);
            }
            start = end;
        }
    }

    private void lay(int argb, int raisedPx, long key, Position... corners) {
        quad.fill(argb);
        for (int corner = 0; corner < Quad.CORNERS; corner++) {
            place(corner, corners[corner], raisedPx);
            quad.lightFrom(corner, corners[corner].x(), corners[corner].y());
        }
        builder.add(quad, key);
    }

    private void place(int corner, Position position, double raisedPx) {
        quad.place(
                corner,
                projection.xPx(position.x(), position.y()),
                projection.yPx(position.x(), position.y()) - raisedPx);
    }

    private long key(DrawBand band, int slot) {
        return SortKey.of(SortKey.pass(chunk.z(), band, slot), 0, 0);
    }

    private static Position shadowOf(Position position) {
        return position.plus(SHADOW_CELLS, SHADOW_CELLS);
    }

    private Position positionOf(WallPolygon polygon, int vertex) {
        Point corner = Point.cornerOf(chunk.minCellX(), chunk.minCellY());
        return new Position(
                (double) (cell.origin().x() - corner.x() + polygon.x(vertex)) / Point.SUBUNITS_PER_CELL,
                (double) (cell.origin().y() - corner.y() + polygon.y(vertex)) / Point.SUBUNITS_PER_CELL);
    }
}
