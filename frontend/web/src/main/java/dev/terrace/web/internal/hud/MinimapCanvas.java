package dev.terrace.web.internal.hud;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.terrain.KnownMap;
import dev.terrace.play.internal.hud.MinimapDots;
import dev.terrace.play.internal.hud.MinimapImage;
import dev.terrace.play.internal.view.CameraController;
import dev.terrace.play.internal.view.LiveScene;
import dev.terrace.web.internal.dom.Bitmaps;
import dev.terrace.web.internal.dom.Dom;
import dev.terrace.world.space.ChunkPos;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasPattern;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** The round map. CSS gives it its rim, and its size on the page. */
final class MinimapCanvas {
    private static final int RADIUS = MinimapDots.RADIUS;
    private static final int SQUARE = MinimapImage.SQUARE_TEXELS;
    private static final int SIDE_TEXELS = MinimapImage.SIDE_CHUNKS * SQUARE;
    private static final long REDRAW_NANOS = 100_000_000;

    private final HTMLCanvasElement canvas = (HTMLCanvasElement) Dom.byId("minimap");
    private final CanvasRenderingContext2D pen = Bitmaps.contextOf(canvas);
    private final HTMLCanvasElement terrain = Bitmaps.newCanvas(SIDE_TEXELS, SIDE_TEXELS);
    private final CameraController camera;
    private final MinimapImage image;
    private final MinimapDots dots;
    private final KnownMap map;
    /** The terrain as it was last copied for drawing, or null if it has changed since. */
    private @Nullable CanvasPattern pattern;

    private String drawnMap = "";
    private boolean shown;
    private long drawnNanos = System.nanoTime() - REDRAW_NANOS;

    MinimapCanvas(GameClient client, LiveScene live) {
        camera = live.cameraController();
        map = client.map();
        image = new MinimapImage(map, live, this::put);
        dots = new MinimapDots(client, camera, (x, y, radius, argb) -> CanvasCircles.fill(pen, x, y, radius, argb));
        canvas.setHidden(true);
    }

    void setShown(boolean shown) {
        if (shown != this.shown) {
            this.shown = shown;
            canvas.setHidden(!shown);
        }
    }

    void draw(float scale, RemoteActor self, @Nullable RemoteActor target, long nowNanos) {
        if (!shown || (nowNanos - drawnNanos < REDRAW_NANOS && drawnMap.equals(map.name()))) {
            return;
        }
        drawnMap = map.name();
        drawnNanos = nowNanos;
        image.update();
        int sidePx = Math.round(2 * RADIUS * scale);
        if (canvas.getWidth() != sidePx) {
            canvas.setWidth(sidePx);
            canvas.setHeight(sidePx);
        }
        pen.setTransform(scale, 0, 0, scale, sidePx / 2.0, sidePx / 2.0);
        fillBackground();
        drawTerrain();
        dots.draw(self, target, nowNanos);
    }

    void clear() {
        drawnMap = "";
        fillBackground();
    }

    private void fillBackground() {
        pen.setFillStyle(Dom.colour(MinimapImage.BACKGROUND));
        pen.fillRect(-RADIUS, -RADIUS, 2 * RADIUS, 2 * RADIUS);
    }

    private void put(int column, int row, int[] argb) {
        Bitmaps.write(Bitmaps.contextOf(terrain), column * SQUARE, row * SQUARE, SQUARE, argb);
        pattern = null;
    }

    /** The image repeats in both directions. Separate copies would show a seam where they meet, and a pattern does not. */
    private void drawTerrain() {
        if (pattern == null) {
            pattern = pen.createPattern(terrain, "repeat");
        }
        double texelsPerCell = (double) SQUARE / ChunkPos.SIDE_CELLS;
        double pointsPerTexel = MinimapDots.POINTS_PER_CELL / texelsPerCell;
        double reach = RADIUS / pointsPerTexel;
        double x = camera.x() * texelsPerCell % SIDE_TEXELS;
        double y = camera.y() * texelsPerCell % SIDE_TEXELS;
        pen.save();
        pen.rotate(dots.turnRadians());
        pen.scale(pointsPerTexel, pointsPerTexel);
        pen.translate(-x, -y);
        pen.setFillStyle(pattern);
        pen.fillRect(x - reach, y - reach, 2 * reach, 2 * reach);
        pen.restore();
    }
}
