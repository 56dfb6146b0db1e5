package dev.terrace.render.internal.picture;

import dev.terrace.render.internal.quad.PixelBox;
import dev.terrace.render.internal.quad.Quad;
import dev.terrace.render.internal.view.Projection;
import dev.terrace.render.internal.view.SceneCamera;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.chunk.ChunkLayer;
import dev.terrace.world.internal.grid.GridGeometry;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.LayerImage;
import dev.terrace.world.map.Layout;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.ChunkPos;
import org.jspecify.annotations.Nullable;

/** Decides which pixels a picture covers. Boxes are in pixels at scale 1, from the origin of a camera. */
final class PictureBounds {
    /** Tiled keeps a map that has no size in squares of this many cells, and draws the squares that hold a tile. */
    private static final int TILED_CHUNK_CELLS = 16;

    private final PictureRequest request;
    private final Level level;
    private final boolean cutOut;
    private final SceneCamera camera;
    private final PixelBox drawn = new PixelBox();
    private @Nullable CellBox tiles;

    PictureBounds(PictureRequest request, MapExcerpt excerpt, SceneCamera camera) {
        this.request = request;
        this.level = excerpt.top();
        this.cutOut = excerpt.isCutOut();
        this.camera = camera;
    }

    /** Includes the box of something that is drawn. */
    void include(PixelBox box) {
        drawn.include(box, 0, 0);
    }

    /** Includes one copy of each image that a level shows, and returns whether there was any. */
    boolean includeImages(Level shown) {
        boolean any = false;
        for (Layer layer : shown.layers()) {
            if (layer.visible() && !request.onlyTiles()) {
                any |= !layer.images().isEmpty();
                layer.images().stream()
                        .filter(image -> !cutOut)
                        .forEach(image -> include(image, layer.style(), shown.z()));
            }
        }
        return any;
    }

    private void include(LayerImage image, Layer.Style style, int z) {
        Projection projection = camera.projection();
        long zero = ChunkPos.key(0, 0, z);
        for (int corner = 0; corner < Quad.CORNERS; corner++) {
            double xPx = (double) image.xPx() + Math.round(style.offsetXPx()) + Quad.across(corner) * image.widthPx();
            double yPx = (double) image.yPx() + Math.round(style.offsetYPx()) + Quad.down(corner) * image.heightPx();
            double x = xPx / projection.cell().widthPx();
            double y = yPx / projection.cell().heightPx();
            drawn.include(
                    camera.offsetXPx(zero) + (projection.isIsometric() ? projection.xPx(x, y) : xPx),
                    camera.offsetYPx(zero) + (projection.isIsometric() ? projection.yPx(x, y) : yPx));
        }
    }

    /** Includes the cells that hold a tile, whether or not the tile is shown. */
    void include(ChunkPos pos, Chunk chunk) {
        if (pos.z() != level.z() || chunk.isEmpty() || authoredCells() != null) {
            return;
        }
        PixelBox used = new PixelBox();
        for (ChunkLayer layer : chunk.layers()) {
            for (int cell = 0; cell < ChunkPos.CELLS; cell++) {
                if (!layer.get(cell).isEmpty()) {
                    used.include(
                            pos.minCellX() + cell % ChunkPos.SIDE_CELLS, pos.minCellY() + (cell >> ChunkPos.SHIFT));
                }
            }
        }
        CellBox box = new CellBox((int) used.left(), (int) used.top(), (int) used.right(), (int) used.bottom());
        tiles = tiles == null ? box : tiles.union(box);
    }

    /** The box that the picture covers, given all that has been included so far. It starts empty and only grows. */
    PixelBox frame() {
        PixelBox frame = new PixelBox();
        CellBox region = request.region();
        CellBox authored = authoredCells();
        if (request.view() == ViewMode.ISO || cutOut) {
            frame.include(drawn, 0, 0);
        } else if (region != null) {
            frame = pixelsOf(region);
        } else if (request.onlyTiles() && authored != null) {
            frame = withLayerOffsets(pixelsOf(authored));
        } else {
            frame.include(drawn, 0, 0);
            CellBox cells = authored != null ? authored : tiles;
            if (cells != null) {
                frame.include(pixelsOf(cells), 0, 0);
                if (request.onlyTiles()) {
                    frame.clipTo(withLayerOffsets(pixelsOf(inTiledChunks(cells))));
                }
            }
        }
        return frame;
    }

    private @Nullable CellBox authoredCells() {
        return level.extent() instanceof Extent.Bounded bounded ? bounded.box() : null;
    }

    private static CellBox inTiledChunks(CellBox cells) {
        int last = TILED_CHUNK_CELLS - 1;
        return new CellBox(cells.minX() & ~last, cells.minY() & ~last, cells.maxX() | last, cells.maxY() | last);
    }

    /** Tiled cuts tiles off at the map's edge, but moves that edge out as far as any layer is moved. */
    private PixelBox withLayerOffsets(PixelBox area) {
        PixelBox result = new PixelBox();
        result.include(area, 0, 0);
        for (Layer layer : level.layers()) {
            Layer.Style style = layer.style();
            result.include(area, awayFromZero(style.offsetXPx()), awayFromZero(style.offsetYPx()));
        }
        return result;
    }

    private static double awayFromZero(float px) {
        return px < 0 ? Math.floor(px) : Math.ceil(px);
    }

    /**
     * The box that Tiled gives a rectangle of staggered or hexagonal cells. {@code left} and {@code top} are its first
     * cell, counted from the origin.
     */
    private PixelBox zigzagOf(CellBox cells, int left, int top, Layout.Axis axis, int sidePx) {
        boolean inRows = axis == Layout.Axis.Y;
        int widthPx = level.grid().cell().widthPx() & ~1;
        int heightPx = level.grid().cell().heightPx() & ~1;
        long lines = inRows ? cells.heightCells() : cells.widthCells();
        int tipPx = ((inRows ? heightPx : widthPx) - sidePx) / 2;
        double acrossPx = (double) lines * (tipPx + sidePx) + tipPx;
        double alongCells = (double) (inRows ? cells.widthCells() : cells.heightCells()) + (lines > 1 ? 0.5 : 0);
        GridGeometry lattice = camera.projection().lattice();
        double leftPx = inRows ? (double) left * widthPx : lattice.pictureLeftPx(left, top);
        double topPx = inRows ? lattice.pictureBottomPx(left, top) - heightPx : (double) top * heightPx;
        PixelBox box = new PixelBox();
        box.include(leftPx, topPx);
        box.include(
                leftPx + (inRows ? alongCells * widthPx : acrossPx),
                topPx + (inRows ? acrossPx : alongCells * heightPx));
        return box;
    }

    private PixelBox pixelsOf(CellBox cells) {
        Projection projection = camera.projection();
        ChunkPos origin = ChunkPos.fromKey(camera.origin());
        double left = (double) cells.minX() - origin.minCellX();
        double top = (double) cells.minY() - origin.minCellY();
        if (level.grid().layout() instanceof Layout.Staggered zigzag) {
            return zigzagOf(cells, (int) left, (int) top, zigzag.axis(), 0);
        }
        if (level.grid().layout() instanceof Layout.Hexagonal zigzag) {
            return zigzagOf(cells, (int) left, (int) top, zigzag.axis(), zigzag.sidePx());
        }
        PixelBox box = new PixelBox();
        for (int corner = 0; corner < Quad.CORNERS; corner++) {
            double x = left + Quad.across(corner) * (double) cells.widthCells();
            double y = top + Quad.down(corner) * (double) cells.heightCells();
            box.include(projection.xPx(x, y), projection.yPx(x, y));
        }
        return box;
    }
}
