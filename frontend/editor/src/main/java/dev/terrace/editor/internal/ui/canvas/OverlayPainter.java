package dev.terrace.editor.internal.ui.canvas;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.GlyphLayout;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.kotcrab.vis.ui.VisUI;
import dev.terrace.editor.internal.EditorLimits;
import dev.terrace.editor.internal.paint.CellShapes;
import dev.terrace.editor.internal.ui.widget.ShapePainter;
import dev.terrace.editor.internal.ui.widget.Theme;
import dev.terrace.editor.internal.ui.widget.Widgets;
import dev.terrace.render.internal.view.Projection;
import dev.terrace.render.internal.view.SceneCamera;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.Tile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws on the canvas at places of the map, and finds the places under its pixels. */
final class OverlayPainter {
    private static final int MAX_ZIGZAG_STEPS = 512;

    private final Actor canvas;
    private final SceneCamera camera;
    private final float scale;
    private final ShapePainter painter = new ShapePainter();
    private final BitmapFont font = VisUI.getSkin().getFont("small-font");
    private final GlyphLayout text = new GlyphLayout();
    private @Nullable Batch batch;
    private int z;

    OverlayPainter(Actor canvas, SceneCamera camera, float scale) {
        this.canvas = canvas;
        this.camera = camera;
        this.scale = scale;
    }

    void begin(Batch next, int level) {
        batch = next;
        z = level;
    }

    /** How wide a cell is, in the stage's units. */
    double cellSize() {
        return camera.projection().uprightCellPx() * camera.zoom() / scale;
    }

    CellPos cellAt(double xPx, double yPx, int level) {
        return new CellPos(clamped(camera.cellXAt(xPx, yPx, level)), clamped(camera.cellYAt(xPx, yPx, level)), level);
    }

    Point placeAt(double xPx, double yPx, int level) {
        Projection projection = camera.projection();
        Point origin = origin();
        double acrossPx = (xPx - camera.screenX(origin)) / camera.zoom() + projection.xPx(0, 0);
        double downPx = (yPx - camera.screenY(origin, level)) / camera.zoom() + projection.yPx(0, 0);
        return origin.plus(new Point(
                Math.round(projection.cellX(acrossPx, downPx) * Point.SUBUNITS_PER_CELL),
                Math.round(projection.cellY(acrossPx, downPx) * Point.SUBUNITS_PER_CELL)));
    }

    CellBox cellsInView(int level) {
        return CellShapes.between(cellAt(0, 0, level), cellAt(camera.widthPx(), camera.heightPx(), level))
                .union(CellShapes.between(cellAt(camera.widthPx(), 0, level), cellAt(0, camera.heightPx(), level)));
    }

    void line(Point from, Point to, float thickness, int argb) {
        long cells = Math.max(Math.abs(to.x() - from.x()), Math.abs(to.y() - from.y())) / Point.SUBUNITS_PER_CELL;
        int steps = isZigzag() ? (int) Math.max(1, Math.min(MAX_ZIGZAG_STEPS, cells)) : 1;
        Point last = from;
        for (int i = 1; i <= steps; i++) {
            Point next = from.plus(new Point((to.x() - from.x()) * i / steps, (to.y() - from.y()) * i / steps));
            painter.line(batch(), x(last), y(last), x(next), y(next), thickness, argb);
            last = next;
        }
    }

    void path(List<Point> points, float thickness, int argb) {
        for (int i = 1; i < points.size(); i++) {
            line(points.get(i - 1), points.get(i), thickness, argb);
        }
    }

    /** Draws a path with a dark edge, so that it shows on any ground. */
    void outline(List<Point> points, int argb) {
        path(points, 3.5f, 0x80000000);
        path(points, 1.5f, argb);
    }

    void outline(CellBox box, int argb) {
        if (isZigzag() && box.widthCells() * box.heightCells() == 1) {
            Rectangle cell = around(box.minX(), box.minY());
            painter.frame(batch(), cell.x, cell.y, cell.width, cell.height, 1.5f, argb);
        } else {
            outline(cornersOf(box), argb);
        }
    }

    void fill(CellBox box, int argb) {
        if (isZigzag()) {
            if (box.widthCells() * box.heightCells() <= EditorLimits.MAX_PREVIEW_CELLS) {
                CellShapes.box(box, z).stream()
                        .map(cell -> around(cell.x(), cell.y()))
                        .forEach(cell -> painter.box(batch(), cell.x, cell.y, cell.width, cell.height, argb));
            }
            return;
        }
        List<Point> corners = cornersOf(box);
        for (int i = 0; i < 4; i++) {
            painter.corner(i, x(corners.get(i)), y(corners.get(i)));
        }
        painter.fill(batch(), argb);
    }

    void handle(Point place, int argb) {
        painter.box(batch(), x(place) - 4, y(place) - 4, 8, 8, 0xFF000000);
        painter.box(batch(), x(place) - 3, y(place) - 3, 6, 6, argb);
    }

    /** Draws a label above and to the right of a place. */
    void tag(Point place, String words, int argb) {
        font.setColor(Theme.colour(argb));
        text.setText(font, Widgets.plain(words));
        float left = Math.round(x(place));
        float bottom = Math.round(y(place)) + 3f;
        painter.box(batch(), left, bottom, text.width + 8, 16, 0xC8101218);
        font.draw(batch(), text, left + 4, bottom + 12);
        font.setColor(Color.WHITE);
    }

    /** Draws a tile where the map would, and returns true. In the isometric view it draws nothing and returns false. */
    boolean tile(CellPos cell, Tile tile, Picture picture, TextureRegion region, int argb) {
        Projection projection = camera.projection();
        if (projection.isIsometric()) {
            return false;
        }
        Frame frame = picture.frames().get(0);
        boolean turned = (tile.flips() & Tile.FLIP_DIAGONAL) != 0;
        PixelSize size = picture.fitsGrid()
                ? projection.cell()
                : turned
                        ? new PixelSize(frame.heightPx(), frame.widthPx())
                        : new PixelSize(frame.widthPx(), frame.heightPx());
        ChunkPos origin = ChunkPos.fromKey(camera.origin());
        int column = cell.x() - origin.minCellX();
        int row = cell.y() - origin.minCellY();
        double left = projection.lattice().pictureLeftPx(column, row) + picture.offsetXPx() + tile.offsetXPx();
        double bottom = projection.lattice().pictureBottomPx(column, row) + picture.offsetYPx() + tile.offsetYPx();
        for (int i = 0; i < 4; i++) {
            painter.corner(
                    i,
                    stageX(camera.toScreenX(left + (i == 1 || i == 2 ? size.widthPx() : 0))),
                    stageY(camera.toScreenY(bottom - (i < 2 ? size.heightPx() : 0))));
        }
        painter.picture(batch(), region, tile.flips(), argb);
        return true;
    }

    /**
     * A rectangle around the middle of a staggered or hexagonal cell. Such rectangles cover the level without overlap.
     */
    private Rectangle around(int cellX, int cellY) {
        Point middle = Point.centreOf(cellX, cellY);
        float width = (float) (camera.projection().moveXPx(1, 0) * camera.zoom() / scale);
        float height = (float) (camera.projection().moveYPx(0, 1) * camera.zoom() / scale);
        return new Rectangle(x(middle) - width / 2, y(middle) - height / 2, width, height);
    }

    /** Draws a picture where an actor in a cell stands. {@code cellPx} of its pixels span a cell, or with 0 as many as of a tile's. */
    void figure(CellPos cell, Frame frame, int cellPx, TextureRegion region, int argb) {
        Point feet = Point.centreOf(cell.x(), cell.y());
        double spanPx = cellPx > 0 ? cellPx : camera.projection().uprightCellPx();
        // As on an actor, a small sprite that gives no scale is enlarged by a whole factor.
        float unit =
                (float) (cellSize() / spanPx * (cellPx > 0 ? 1 : Math.max(1, Math.floor(spanPx / frame.widthPx()))));
        float left = x(feet) - (float) frame.widthPx() * unit / 2;
        float bottom = y(feet) - (camera.projection().isIsometric() ? 0 : (float) cellSize() / 2);
        for (int i = 0; i < 4; i++) {
            painter.corner(
                    i,
                    left + (i == 1 || i == 2 ? (float) frame.widthPx() * unit : 0),
                    bottom + (i < 2 ? (float) frame.heightPx() * unit : 0));
        }
        painter.picture(batch(), region, 0, argb);
    }

    boolean isZigzag() {
        return !camera.projection().lattice().isLinear();
    }

    private Point origin() {
        ChunkPos origin = ChunkPos.fromKey(camera.origin());
        return Point.cornerOf(origin.minCellX(), origin.minCellY());
    }

    private Batch batch() {
        return requireNonNull(batch);
    }

    private float x(Point place) {
        return stageX(camera.screenX(place));
    }

    private float y(Point place) {
        return stageY(camera.screenY(place, z));
    }

    private float stageX(double xPx) {
        return canvas.getX() + (float) xPx / scale;
    }

    private float stageY(double yPx) {
        return canvas.getTop() - (float) yPx / scale;
    }

    private static List<Point> cornersOf(CellBox box) {
        Point first = Point.cornerOf(box.minX(), box.minY());
        return List.of(
                first,
                Point.cornerOf(box.maxX() + 1, box.minY()),
                Point.cornerOf(box.maxX() + 1, box.maxY() + 1),
                Point.cornerOf(box.minX(), box.maxY() + 1),
                first);
    }

    private static int clamped(long cell) {
        return (int) Math.max(-WorldLimits.MAX_COORDINATE_CELLS, Math.min(WorldLimits.MAX_COORDINATE_CELLS, cell));
    }
}
