package dev.terrace.render.internal.mesh;

import dev.terrace.render.internal.quad.Argb;
import dev.terrace.render.internal.quad.DrawBand;
import dev.terrace.render.internal.quad.MeshBuilder;
import dev.terrace.render.internal.quad.Quad;
import dev.terrace.render.internal.quad.SortKey;
import dev.terrace.render.internal.view.Projection;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Parallax;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Picture;

/**
 * Adds tiles to one mesh as quads that lie flat, stand upright, or are the faces of a block. Positions are in cells
 * from the corner of the mesh's chunk, and heights are in pixels above its level's floor.
 */
final class TileQuads {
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

    /** How far below the middle of its cell an upright picture ends, so that it seems to rest on the whole cell. */
    private static final int FOOTING_PX = 8;

    private static final int CAP = 0xFF6E6470;

    private final MeshBuilder builder;
    private final Projection projection;
    private final int z;
    private final Quad quad = new Quad();

    TileQuads(MeshBuilder builder, Projection projection, int z) {
        this.builder = builder;
        this.projection = projection;
        this.z = z;
    }

    Projection projection() {
        return projection;
    }

    /**
     * The sort key for something in a cell of the isometric view, where things are sorted by the middle of their cell.
     */
    long key(DrawBand band, int slot, double x, double y) {
        return SortKey.of(SortKey.pass(z, band, slot), projection.row(x + 0.5, y + 0.5), 0);
    }

    /**
     * Returns the pass for the flat pictures in one of a layer's slots, and gives that pass the layer's parallax and
     * blend.
     */
    int passOf(ShownLayer layer, int slot) {
        if (projection.isIsometric()) {
            int pass = SortKey.pass(z, DrawBand.GROUND, slot);
            builder.setStyle(pass, layer.style().withParallax(Parallax.NONE));
            return pass;
        }
        if (layer.depth() == Layer.Depth.WITH_ACTORS) {
            return SortKey.pass(z, DrawBand.ACTORS, 0);
        }
        int pass =
                SortKey.pass(z, layer.depth() == Layer.Depth.BELOW_ACTORS ? DrawBand.GROUND : DrawBand.OVERHEAD, slot);
        builder.setStyle(pass, layer.style());
        return pass;
    }

    /** See {@link MeshBuilder#setCell}. */
    void setCell(double x, double y) {
        builder.setCell(x, y);
    }

    void interleave(int pass) {
        builder.interleave(pass);
    }

    /**
     * Adds a tile as it was drawn, with no projection. Its box is measured from the given pixel, and is rotated
     * clockwise about that.
     */
    void pin(ResolvedTile tile, double xPx, double yPx, double degrees, long key) {
        quad.show(tile.picture(), tile.flips(), tile.argb());
        Turn own = Turn.of(tile.turnDegrees());
        Turn whole = Turn.of(degrees);
        boolean spills = !projection.isOrthogonal();
        for (int corner = 0; corner < Quad.CORNERS; corner++) {
            double fromMiddleX = (Quad.across(corner) - 0.5) * tile.widthPx();
            double fromMiddleY = (Quad.down(corner) - 0.5) * tile.heightPx();
            double acrossPx = tile.leftPx() + tile.widthPx() / 2 + own.x(fromMiddleX, fromMiddleY);
            double downPx = tile.topPx() + tile.heightPx() / 2 + own.y(fromMiddleX, fromMiddleY);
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

    /** Lays a tile on the isometric ground, with its box measured from x, y. */
    void lay(ResolvedTile tile, double x, double y, int heightPx, long key) {
        layTurned(tile, x, y, 0, heightPx, key);
    }

    /** Lays a tile on the isometric ground, rotated clockwise about x, y. */
    void layTurned(ResolvedTile tile, double x, double y, double degrees, int heightPx, long key) {
        quad.show(tile.picture(), tile.flips(), tile.argb());
        Turn turn = Turn.of(degrees);
        boolean spills = false;
        for (int corner = 0; corner < Quad.CORNERS; corner++) {
            double acrossPx = tile.leftPx() + Quad.across(corner) * tile.widthPx();
            double downPx = tile.topPx() + Quad.down(corner) * tile.heightPx();
            double cellX = x + turn.x(acrossPx, downPx) / projection.cell().widthPx();
            double cellY = y + turn.y(acrossPx, downPx) / projection.cell().heightPx();
            place(corner, cellX, cellY, heightPx);
            quad.lightFrom(corner, cellX, cellY);
            spills |= isBeyondChunk(cellX, cellY);
        }
        add(key, spills);
    }

    /** Stands a tile up to face the viewer, at the spot where its picture meets the ground in the top-down view. */
    void billboard(ResolvedTile tile, double x, double y, int heightPx, int rank) {
        double scale = projection.uprightCellPx() / projection.cell().widthPx();
        double footX =
                x + (tile.leftPx() + tile.widthPx() / 2) / projection.cell().widthPx();
        double footY = footY(tile, y);
        double bottomPx = heightPx - FOOTING_PX;
        double topPx = bottomPx + tile.heightPx() * scale;
        quad.show(tile.picture(), tile.flips(), tile.argb());
        quad.stand(
                Math.floor(projection.xPx(footX, footY) - tile.widthPx() * scale / 2 + 0.5),
                Math.floor(projection.yPx(footX, footY) + 0.5) - topPx,
                tile.widthPx() * scale,
                tile.heightPx() * scale,
                footX,
                footY);
        builder.addStanding(quad, z, projection.row(footX, footY), rank, bottomPx, topPx, projection.liftPx());
    }

    /** Stands a tile up along its row, so that it joins the strips of the same picture on either side. */
    void panel(ResolvedTile tile, double x, double y, int heightPx, int rank) {
        double left = x + tile.leftPx() / projection.cell().widthPx();
        double width = tile.widthPx() / projection.cell().widthPx();
        double footY = footY(tile, y);
        double topPx = heightPx
                + tile.heightPx()
                        * projection.uprightCellPx()
                        / projection.cell().widthPx();
        quad.show(tile.picture(), tile.flips(), tile.argb());
        for (int corner = 0; corner < Quad.CORNERS; corner++) {
            double cellX = left + Quad.across(corner) * width;
            place(corner, cellX, footY, Quad.down(corner) == 0 ? topPx : heightPx);
            quad.lightFrom(corner, cellX, footY);
        }
        double row = projection.row(left + width / 2, footY);
        builder.addStanding(quad, z, row, rank, heightPx, topPx, projection.liftPx());
    }

    /** Adds the top of a block, with the tile's picture stretched over it. */
    void top(ResolvedTile tile, double x, double y, long key) {
        quad.show(tile.picture(), tile.flips(), tile.argb());
        addTop(x, y, key);
    }

    /**
     * Adds the plain top that a block shows where the storey over it is cut away. Its own picture would not do, since
     * that of a door or a window would seem to lie on the wall.
     */
    void cap(double x, double y) {
        quad.fill(CAP);
        addTop(x, y, SortKey.of(SortKey.capPass(z), 0, 0));
    }

    private void addTop(double x, double y, long key) {
        for (int corner = 0; corner < Quad.CORNERS; corner++) {
            place(corner, x + Quad.across(corner), y + Quad.down(corner), projection.liftPx());
            quad.lightFrom(corner, x + Quad.across(corner), y + Quad.down(corner));
        }
        builder.add(quad, key);
    }

    /** Adds one side of a block, which is lit by the cell that it faces. */
    void side(ResolvedTile tile, Face face, double x, double y, int heightPx, long key) {
        Picture side = tile.type().side();
        int argb = Argb.multiply(tile.argb(), face.shade);
        quad.show(side == null ? tile.picture() : side, side == null ? tile.flips() : 0, argb);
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
            builder.interleave(SortKey.passOf(key));
        }
        builder.add(quad, key);
    }

    private static boolean isBeyondChunk(double cellX, double cellY) {
        return cellX < 0 || cellY < 0 || cellX > ChunkPos.SIDE_CELLS || cellY > ChunkPos.SIDE_CELLS;
    }

    private double footY(ResolvedTile tile, double y) {
        return y + (tile.topPx() + tile.heightPx()) / projection.cell().heightPx() - 0.5;
    }

    private void place(int corner, double cellX, double cellY, double heightPx) {
        quad.place(corner, projection.xPx(cellX, cellY), projection.yPx(cellX, cellY) - heightPx);
    }
}
