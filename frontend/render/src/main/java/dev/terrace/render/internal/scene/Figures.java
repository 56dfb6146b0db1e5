package dev.terrace.render.internal.scene;

import dev.terrace.render.internal.quad.Argb;
import dev.terrace.render.internal.quad.Band;
import dev.terrace.render.internal.quad.Mesh;
import dev.terrace.render.internal.quad.MeshBuilder;
import dev.terrace.render.internal.quad.PixelBox;
import dev.terrace.render.internal.quad.Quad;
import dev.terrace.render.internal.quad.SortKey;
import dev.terrace.render.internal.view.Camera;
import dev.terrace.render.internal.view.Projection;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.Sprite;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Meshes the actors of one frame, and finds the one under the mouse. It allocates nothing once it has grown. */
public final class Figures {
    private static final double HOVER_CELLS = 0.45;
    private static final double BOB_CELLS = 0.06;
    private static final double BOB_PERIOD_MS = 1400;
    private static final double ISOMETRIC_FOOTING_CELLS = 0.2;
    private static final int FAINT = 0x70FFFFFF;

    /** Above every level, however tall the things on it. */
    private static final int OVER_ALL = SortKey.pass(2 * WorldLimits.MAX_LEVEL, Band.GROUND, 0);

    private final Camera camera;
    private final MeshBuilder builder = new MeshBuilder();
    private final Mesh mesh = new Mesh();
    private final Quad quad = new Quad();
    private final Marks marks;
    private final List<Figure> figures = new ArrayList<>();
    private int count;
    private long timeMs;

    Figures(Camera camera) {
        this.camera = camera;
        this.marks = new Marks(builder, camera);
    }

    /** A blank figure, to fill in and then {@link #add}. */
    public Figure next() {
        if (count == figures.size()) {
            figures.add(new Figure());
        }
        figures.get(count).reset();
        return figures.get(count);
    }

    /** Adds the figure that {@link #next} gave, unless it is off the screen. */
    public void add(Figure figure, Sprite sprite) {
        Projection projection = camera.projection();
        double size = figure.sizeCells;
        double x = camera.cellsFromOriginX(figure.x) + size / 2;
        double y = camera.cellsFromOriginY(figure.y) + size / 2;
        marks.addShadow(figure, x, y);

        Picture picture = pictureOf(figure, sprite);
        Frame frame = picture.frames().get(0);
        double scale = size * projection.uprightCellPx() / sprite.cellPx();
        double bottomPx = raisedPx(figure) - picture.offsetYPx() * scale;
        double topPx = bottomPx + frame.heightPx() * scale;
        double leftPx = marks.snap(projection.xPx(x, y)) + (picture.offsetXPx() - (frame.widthPx() >> 1)) * scale;
        double upperPx = marks.snap(marks.floorYPx(x, y, figure.z)) - marks.snap(topPx);
        if (!setBounds(figure, leftPx, upperPx, frame.widthPx() * scale, frame.heightPx() * scale)) {
            return;
        }
        double row = projection.footRow(x, y, size);
        quad.show(picture, 0, figure.tintArgb);
        quad.stand(leftPx, upperPx, frame.widthPx() * scale, frame.heightPx() * scale, x, y);
        builder.addStanding(quad, figure.z, row, SortKey.LAST_RANK, bottomPx, topPx, projection.liftPx());
        if (figure.showsThrough) {
            quad.show(picture, 0, Argb.multiply(figure.tintArgb, FAINT));
            builder.add(quad, SortKey.of(OVER_ALL, 0, 0));
        }
        figure.key = SortKey.of(SortKey.pass(figure.z, Band.ACTORS, 0), row, SortKey.LAST_RANK);
        count++;
    }

    /** Outlines a cell of the floor, such as the one under the mouse. */
    public void outline(int x, int y, int z, int argb) {
        long subunits = Point.SUBUNITS_PER_CELL;
        marks.addOutline(camera.cellsFromOriginX(x * subunits), camera.cellsFromOriginY(y * subunits), z, argb);
    }

    /** The number of figures on the screen. */
    public int size() {
        return count;
    }

    public Figure get(int index) {
        return figures.get(index);
    }

    /** The figure that was painted last at a place on the screen, or null. */
    public @Nullable Figure pick(double screenXPx, double screenYPx) {
        Figure found = null;
        for (int i = 0; i < count; i++) {
            Figure figure = figures.get(i);
            if (figure.bounds.contains(screenXPx, screenYPx) && (found == null || figure.key >= found.key)) {
                found = figure;
            }
        }
        return found;
    }

    /** Their quads, relative to the camera's origin. Their light is already in their colour. */
    public Mesh mesh() {
        return mesh;
    }

    void begin(long timeMs) {
        this.timeMs = timeMs;
        count = 0;
        builder.begin(camera.origin(), false);
    }

    void end() {
        builder.finish(mesh);
    }

    /** How far the bottom of its picture is above the middle of its footprint. */
    private double raisedPx(Figure figure) {
        Projection projection = camera.projection();
        double cellPx = projection.uprightCellPx();
        double footingPx =
                projection.isOrthogonal() ? projection.cell().heightPx() / 2.0 : ISOMETRIC_FOOTING_CELLS * cellPx;
        double raisedPx = figure.glide * projection.liftPx() - footingPx * figure.sizeCells;
        if (figure.flying) {
            double bob = Math.sin(2 * Math.PI * timeMs / BOB_PERIOD_MS + figure.id);
            raisedPx += (HOVER_CELLS + BOB_CELLS * bob) * cellPx;
        }
        return raisedPx;
    }

    private boolean setBounds(Figure figure, double leftPx, double topPx, double widthPx, double heightPx) {
        PixelBox bounds = figure.bounds;
        bounds.clear();
        bounds.include(camera.toScreenX(leftPx), camera.toScreenY(topPx));
        bounds.include(camera.toScreenX(leftPx + widthPx), camera.toScreenY(topPx + heightPx));
        return bounds.right() > 0
                && bounds.left() < camera.widthPx()
                && bounds.bottom() > 0
                && bounds.top() < camera.heightPx();
    }

    /** A sprite has four facings, north first. A diagonal shows the side view, which reads better in motion. */
    private Picture pictureOf(Figure figure, Sprite sprite) {
        Direction facing = camera.projection().onScreen(figure.facing);
        int index = facing.dx() != 0 ? 2 - facing.dx() : 1 + facing.dy();
        return (figure.flying ? sprite.flying() : figure.walking ? sprite.walking() : sprite.standing()).get(index);
    }
}
