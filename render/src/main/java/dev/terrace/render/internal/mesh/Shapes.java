package dev.terrace.render.internal.mesh;

import dev.terrace.render.internal.quad.Argb;
import dev.terrace.render.internal.quad.Band;
import dev.terrace.render.internal.quad.MeshBuilder;
import dev.terrace.render.internal.quad.Quad;
import dev.terrace.render.internal.quad.SortKey;
import dev.terrace.render.internal.view.Projection;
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

    int pass(Band band, int slot) {
        return SortKey.pass(z, band, slot);
    }

    /** The key of what is in a cell: by its bottom edge from above, and by its middle in the isometric view. */
    long key(Band band, int slot, double x, double y) {
        return SortKey.of(pass(band, slot), projection.row(x, y) + 1, 0);
    }

    /** Lays a look flat, with its box measured from x, y. */
    void lay(Look look, double x, double y, int heightPx, long key) {
        layTurned(look, x, y, 0, 1, heightPx, key);
    }

    /** Lays a look flat, turned clockwise about x, y by the angle with this sine and cosine. */
    void layTurned(Look look, double x, double y, double sin, double cos, int heightPx, long key) {
        quad.show(look.picture(), look.flips(), look.argb());
        boolean spills = false;
        for (int corner = 0; corner < Quad.CORNERS; corner++) {
            double acrossPx = look.leftPx() + Quad.across(corner) * look.widthPx();
            double downPx = look.topPx() + Quad.down(corner) * look.heightPx();
            double cellX =
                    x + (acrossPx * cos - downPx * sin) / projection.cell().widthPx();
            double cellY =
                    y + (acrossPx * sin + downPx * cos) / projection.cell().heightPx();
            place(corner, cellX, cellY, heightPx);
            quad.lightFrom(corner, cellX, cellY);
            spills |= cellX < 0 || cellY < 0 || cellX > ChunkPos.SIDE_CELLS || cellY > ChunkPos.SIDE_CELLS;
        }
        if (spills) {
            builder.weave(SortKey.passOf(key));
        }
        builder.add(quad, key);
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

    private double footY(Look look, double y) {
        return y + (look.topPx() + look.heightPx()) / projection.cell().heightPx() - 0.5;
    }

    private void place(int corner, double cellX, double cellY, double heightPx) {
        quad.place(corner, projection.xPx(cellX, cellY), projection.yPx(cellX, cellY) - heightPx);
    }
}
