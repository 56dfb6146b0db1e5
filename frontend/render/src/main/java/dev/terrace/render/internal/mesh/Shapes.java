package dev.terrace.render.internal.mesh;

import dev.terrace.render.internal.quad.Argb;
import dev.terrace.render.internal.quad.Band;
import dev.terrace.render.internal.quad.MeshBuilder;
import dev.terrace.render.internal.quad.Quad;
import dev.terrace.render.internal.quad.SortKey;
import dev.terrace.render.internal.view.Projection;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Parallax;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Picture;

/**
 * Puts looks into one mesh: lying, standing, or as the faces of a block. Places are in cells from the corner of the
 * mesh's chunk, and heights in pixels above its level's floor.
 */
final class Shapes {
    /** The two sides of a block that face the viewer. */
    enum Face {
        SOUTH(0, 1, 0.82),
        EAST(1, 0, 0.62);

        final int dx;
        final int dy;
        final int shade;

        Face(int dx, int dy, double brightness) {
            this.dx = dx;
            this.dy = dy;
            this.shade = Argb.grey(brightness);
        }
    }

    /** A clockwise turn about the origin. */
    private record Turn(double sin, double cos) {
        static final Turn NONE = new Turn(0, 1);

        static Turn of(double degrees) {
            double radians = StrictMath.toRadians(degrees);
            return degrees == 0 ? NONE : new Turn(StrictMath.sin(radians), StrictMath.cos(radians));
        }

        double x(double x, double y) {
            return x * cos - y * sin;
        }

        double y(double x, double y) {
            return x * sin + y * cos;
        }
    }

    /** How far below the middle of its cell something upright ends, so that it seems to rest on all of the cell. */
    private static final int FOOTING_PX = 8;

    private final MeshBuilder builder;
    private final Projection projection;
    private final int z;
    private final Quad quad = new Quad();

    Shapes(MeshBuilder builder, Projection projection, int z) {
        this.builder = builder;
        this.projection = projection;
        this.z = z;
    }

    Projection projection() {
        return projection;
    }

    /** The key of what is in a cell of the isometric view, which is sorted by the cell's middle. */
    long key(Band band, int slot, double x, double y) {
        return SortKey.of(SortKey.pass(z, band, slot), projection.row(x + 0.5, y + 0.5), 0);
    }

    /** The pass for the flat pictures in one of a layer's slots, which is given the layer's parallax and blend. */
    int passOf(ShownLayer layer, int slot) {
        if (projection.isIsometric()) {
            int pass = SortKey.pass(z, Band.GROUND, slot);
            builder.setStyle(pass, layer.style().withParallax(Parallax.NONE));
            return pass;
        }
        if (layer.depth() == Layer.Depth.WITH_ACTORS) {
            return SortKey.pass(z, Band.ACTORS, 0);
        }
        int pass = SortKey.pass(z, layer.depth() == Layer.Depth.BELOW_ACTORS ? Band.GROUND : Band.OVERHEAD, slot);
        builder.setStyle(pass, layer.style());
        return pass;
    }

    void weave(int pass) {
        builder.weave(pass);
    }

    /** Puts a look on the screen as it was drawn, with its box measured from a pixel and turned clockwise about that. */
    void pin(Look look, double xPx, double yPx, double degrees, long key) {
        quad.show(look.picture(), look.flips(), look.argb());
        Turn own = Turn.of(look.turnDegrees());
        Turn whole = Turn.of(degrees);
        boolean spills = !projection.isOrthogonal();
        for (int corner = 0; corner < Quad.CORNERS; corner++) {
            double fromMiddleX = (Quad.across(corner) - 0.5) * look.widthPx();
            double fromMiddleY = (Quad.down(corner) - 0.5) * look.heightPx();
            double acrossPx = look.leftPx() + look.widthPx() / 2 + own.x(fromMiddleX, fromMiddleY);
            double downPx = look.topPx() + look.heightPx() / 2 + own.y(fromMiddleX, fromMiddleY);
            double cornerXPx = xPx + whole.x(acrossPx, downPx);
            double cornerYPx = yPx + whole.y(acrossPx, downPx);
            double cellX = projection.moveXCells(cornerXPx, cornerYPx);
            double cellY = projection.moveYCells(cornerXPx, cornerYPx);
            quad.place(corner, cornerXPx, cornerYPx);
            quad.lightFrom(corner, cellX, cellY);
            spills |= isBeyondChunk(cellX, cellY);
        }
        add(key, spills);
    }

    /** Lays a look on the isometric ground, with its box measured from x, y. */
    void lay(Look look, double x, double y, int heightPx, long key) {
        layTurned(look, x, y, 0, heightPx, key);
    }

    /** Lays a look on the isometric ground, turned clockwise about x, y. */
    void layTurned(Look look, double x, double y, double degrees, int heightPx, long key) {
        quad.show(look.picture(), look.flips(), look.argb());
        Turn turn = Turn.of(degrees);
        boolean spills = false;
        for (int corner = 0; corner < Quad.CORNERS; corner++) {
            double acrossPx = look.leftPx() + Quad.across(corner) * look.widthPx();
            double downPx = look.topPx() + Quad.down(corner) * look.heightPx();
            double cellX = x + turn.x(acrossPx, downPx) / projection.cell().widthPx();
            double cellY = y + turn.y(acrossPx, downPx) / projection.cell().heightPx();
            place(corner, cellX, cellY, heightPx);
            quad.lightFrom(corner, cellX, cellY);
            spills |= isBeyondChunk(cellX, cellY);
        }
        add(key, spills);
    }

    /** Stands a look up to face the viewer, on the spot where its picture touches the ground from above. */
    void billboard(Look look, double x, double y, int heightPx, int rank) {
        double scale = projection.uprightCellPx() / projection.cell().widthPx();
        double footX =
                x + (look.leftPx() + look.widthPx() / 2) / projection.cell().widthPx();
        double footY = footY(look, y);
        double bottomPx = heightPx - FOOTING_PX;
        double topPx = bottomPx + look.heightPx() * scale;
        quad.show(look.picture(), look.flips(), look.argb());
        quad.stand(
                Math.floor(projection.xPx(footX, footY) - look.widthPx() * scale / 2 + 0.5),
                Math.floor(projection.yPx(footX, footY) + 0.5) - topPx,
                look.widthPx() * scale,
                look.heightPx() * scale,
                footX,
                footY);
        builder.addStanding(quad, z, projection.row(footX, footY), rank, bottomPx, topPx, projection.liftPx());
    }

    /** Stands a look up along its row, so that it joins the strips of the same picture on either side. */
    void panel(Look look, double x, double y, int heightPx, int rank) {
        double left = x + look.leftPx() / projection.cell().widthPx();
        double width = look.widthPx() / projection.cell().widthPx();
        double footY = footY(look, y);
        double topPx = heightPx
                + look.heightPx()
                        * projection.uprightCellPx()
                        / projection.cell().widthPx();
        quad.show(look.picture(), look.flips(), look.argb());
        for (int corner = 0; corner < Quad.CORNERS; corner++) {
            double cellX = left + Quad.across(corner) * width;
            place(corner, cellX, footY, Quad.down(corner) == 0 ? topPx : heightPx);
            quad.lightFrom(corner, cellX, footY);
        }
        double row = projection.row(left + width / 2, footY);
        builder.addStanding(quad, z, row, rank, heightPx, topPx, projection.liftPx());
    }

    /** The top of a block, which its picture is stretched over. */
    void top(Look look, double x, double y, long key) {
        quad.show(look.picture(), look.flips(), look.argb());
        for (int corner = 0; corner < Quad.CORNERS; corner++) {
            place(corner, x + Quad.across(corner), y + Quad.down(corner), projection.liftPx());
            quad.lightFrom(corner, x + Quad.across(corner), y + Quad.down(corner));
        }
        builder.add(quad, key);
    }

    /** One side of a block. It is lit by the cell that it faces. */
    void side(Look look, Face face, double x, double y, int heightPx, long key) {
        Picture side = look.type().side();
        int argb = Argb.multiply(look.argb(), face.shade);
        quad.show(side == null ? look.picture() : side, side == null ? look.flips() : 0, argb);
        for (int corner = 0; corner < Quad.CORNERS; corner++) {
            double cellX = face == Face.SOUTH ? x + Quad.across(corner) : x + 1;
            double cellY = face == Face.SOUTH ? y + 1 : y + 1 - Quad.across(corner);
            place(corner, cellX, cellY, Quad.down(corner) == 0 ? heightPx : 0);
            quad.lightFrom(corner, cellX + face.dx / 2.0, cellY + face.dy / 2.0);
        }
        builder.add(quad, key);
    }

    private void add(long key, boolean spills) {
        if (spills) {
            builder.weave(SortKey.passOf(key));
        }
        builder.add(quad, key);
    }

    private static boolean isBeyondChunk(double cellX, double cellY) {
        return cellX < 0 || cellY < 0 || cellX > ChunkPos.SIDE_CELLS || cellY > ChunkPos.SIDE_CELLS;
    }

    private double footY(Look look, double y) {
        return y + (look.topPx() + look.heightPx()) / projection.cell().heightPx() - 0.5;
    }

    private void place(int corner, double cellX, double cellY, double heightPx) {
        quad.place(corner, projection.xPx(cellX, cellY), projection.yPx(cellX, cellY) - heightPx);
    }
}
