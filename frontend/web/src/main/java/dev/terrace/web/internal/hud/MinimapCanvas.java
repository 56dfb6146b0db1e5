package dev.terrace.web.internal.hud;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.play.internal.hud.HudColours;
import dev.terrace.play.internal.hud.MinimapDots;
import dev.terrace.play.internal.hud.MinimapImage;
import dev.terrace.play.internal.view.CameraController;
import dev.terrace.play.internal.view.LiveScene;
import dev.terrace.web.internal.dom.Bitmaps;
import dev.terrace.web.internal.dom.Dom;
import dev.terrace.world.space.ChunkPos;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** The round map. CSS gives it its rim, and its size on the page. */
final class MinimapCanvas {
    private static final int RADIUS = MinimapDots.RADIUS;
    private static final int SQUARE = MinimapImage.SQUARE_TEXELS;
    private static final int SIDE_CELLS = MinimapImage.SIDE_CHUNKS * ChunkPos.SIDE_CELLS;
    private static final long REDRAW_NANOS = 100_000_000;

    private final HTMLCanvasElement canvas = (HTMLCanvasElement) Dom.byId("minimap");
    private final CanvasRenderingContext2D pen = Bitmaps.contextOf(canvas);
    private final HTMLCanvasElement terrain =
            Bitmaps.newCanvas(MinimapImage.SIDE_CHUNKS * SQUARE, MinimapImage.SIDE_CHUNKS * SQUARE);
    private final CameraController camera;
    private final MinimapImage image;
    private final MinimapDots dots;
    private boolean shown;
    private long drawnNanos = System.nanoTime() - REDRAW_NANOS;

    MinimapCanvas(GameClient client, LiveScene live) {
        camera = live.cameraController();
        image = new MinimapImage(
                client.map(),
                live,
                (column, row, argb) ->
                        Bitmaps.write(Bitmaps.contextOf(terrain), column * SQUARE, row * SQUARE, SQUARE, argb));
        dots = new MinimapDots(client, camera, (x, y, radius, argb) -> Discs.fill(pen, x, y, radius, argb));
        canvas.setHidden(true);
    }

    void setShown(boolean shown) {
        if (shown != this.shown) {
            this.shown = shown;
            canvas.setHidden(!shown);
        }
    }

    void draw(float scale, RemoteActor self, @Nullable RemoteActor target, long nowNanos) {
        if (!shown || nowNanos - drawnNanos < REDRAW_NANOS) {
            return;
        }
        drawnNanos = nowNanos;
        image.update();
        int sidePx = Math.round(2 * RADIUS * scale);
        if (canvas.getWidth() != sidePx) {
            canvas.setWidth(sidePx);
            canvas.setHeight(sidePx);
        }
        pen.setTransform(scale, 0, 0, scale, sidePx / 2.0, sidePx / 2.0);
        pen.setFillStyle(Dom.colour(HudColours.SOLID_PANEL));
        pen.fillRect(-RADIUS, -RADIUS, 2 * RADIUS, 2 * RADIUS);
        drawTerrain();
        dots.draw(self, target, nowNanos);
    }

    /** The image repeats in both directions, so the four copies round the camera cover the disc. */
    private void drawTerrain() {
        pen.save();
        pen.rotate(dots.turnRadians());
        pen.scale(MinimapDots.POINTS_PER_CELL, MinimapDots.POINTS_PER_CELL);
        double left = SIDE_CELLS * (Math.rint(camera.x() / SIDE_CELLS) - 1) - camera.x();
        double top = SIDE_CELLS * (Math.rint(camera.y() / SIDE_CELLS) - 1) - camera.y();
        for (int row = 0; row < 2; row++) {
            for (int column = 0; column < 2; column++) {
                pen.drawImage(terrain, left + column * SIDE_CELLS, top + row * SIDE_CELLS, SIDE_CELLS, SIDE_CELLS);
            }
        }
        pen.restore();
    }
}
