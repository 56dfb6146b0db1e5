package dev.terrace.desktop.internal.hud;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.play.internal.hud.HudColours;
import dev.terrace.play.internal.hud.MinimapDots;
import dev.terrace.play.internal.hud.MinimapImage;
import dev.terrace.play.internal.view.CameraController;
import dev.terrace.play.internal.view.LiveScene;
import dev.terrace.world.space.ChunkPos;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A round map of the camera's level, turned as the view is, with a dot for each actor in sight. */
final class Minimap {
    static final int RADIUS = MinimapDots.RADIUS;

    private static final float POINTS_PER_CELL = MinimapDots.POINTS_PER_CELL;
    private static final int RIM = MinimapDots.RIM;
    private static final int SLICES = 24;
    private static final int SIDE_CELLS = MinimapImage.SIDE_CHUNKS * ChunkPos.SIDE_CELLS;
    private static final int SQUARE = MinimapImage.SQUARE_TEXELS;
    private static final int VERTEX_FLOATS = 5;

    private final MinimapDots dots;
    private final CameraController cameraController;
    private final MinimapImage image;
    private final Pixmap square = new Pixmap(SQUARE, SQUARE, Pixmap.Format.RGBA8888);
    private final Texture texture;
    private final Texture rim;
    private final float[] vertices = new float[4 * VERTEX_FLOATS];
    private float middleX;
    private float middleY;
    private double sin;
    private double cos;

    Minimap(GameClient client, LiveScene live, HudPainter painter) {
        float scale = painter.scale();
        cameraController = live.cameraController();
        dots = new MinimapDots(
                client, cameraController, (x, y, radius, argb) -> painter.dot(middleX + x, middleY + y, radius, argb));
        Pixmap blank = new Pixmap(
                MinimapImage.SIDE_CHUNKS * SQUARE, MinimapImage.SIDE_CHUNKS * SQUARE, Pixmap.Format.RGBA8888);
        texture = new Texture(blank);
        blank.dispose();
        texture.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
        texture.setWrap(Texture.TextureWrap.Repeat, Texture.TextureWrap.Repeat);
        rim = HudTextures.disc(Math.round(RADIUS * scale), (RADIUS - RIM) * scale);
        image = new MinimapImage(client.map(), live, this::put);
    }

    void draw(HudPainter painter, RemoteActor self, @Nullable RemoteActor target, long nowNanos) {
        middleX = painter.width() - StatusPanels.MARGIN - RADIUS;
        middleY = StatusPanels.MARGIN + RADIUS;
        double turn = dots.turnRadians();
        sin = Math.sin(turn);
        cos = Math.cos(turn);
        image.update();
        drawDisc(painter);
        painter.hotspot(middleX - RADIUS, middleY - RADIUS, 2 * RADIUS, 2 * RADIUS, null);
        dots.draw(self, target, nowNanos);
        float northX = middleX + (float) sin * (RADIUS - RIM / 2f);
        float northY = middleY - (float) cos * (RADIUS - RIM / 2f);
        painter.dot(northX, northY, 9, HudColours.SOLID_PANEL);
        painter.centredText(HudFont.KEY, "N", northX, northY, HudColours.TEXT);
    }

    void dispose() {
        square.dispose();
        texture.dispose();
        rim.dispose();
    }

    private void put(int column, int row, int[] argb) {
        ByteBuffer rgba = square.getPixels();
        for (int texel = 0; texel < argb.length; texel++) {
            rgba.putInt(texel * Integer.BYTES, Integer.rotateLeft(argb[texel], Byte.SIZE));
        }
        texture.draw(square, column * SQUARE, row * SQUARE);
    }

    private void drawDisc(HudPainter painter) {
        SpriteBatch batch = painter.tinted(HudColours.TEXT);
        for (int slice = 0; slice < SLICES; slice++) {
            setVertex(painter, 0, 0, 0);
            for (int corner = 1; corner < 4; corner++) {
                double angle = Math.PI * (2 * slice + corner - 1) / SLICES;
                setVertex(
                        painter,
                        corner,
                        Math.cos(angle) * (RADIUS - RIM / 2.0),
                        Math.sin(angle) * (RADIUS - RIM / 2.0));
            }
            batch.draw(texture, vertices, 0, vertices.length);
        }
        int radiusPx = rim.getWidth() / 2;
        painter.tinted(HudColours.SOLID_PANEL)
                .draw(rim, painter.px(middleX) - radiusPx, painter.px(middleY) - radiusPx);
    }

    private void setVertex(HudPainter painter, int corner, double dx, double dy) {
        int at = corner * VERTEX_FLOATS;
        vertices[at] = painter.px(middleX) + (float) dx * painter.scale();
        vertices[at + 1] = painter.px(middleY) + (float) dy * painter.scale();
        vertices[at + 2] = Color.WHITE_FLOAT_BITS;
        vertices[at + 3] =
                (float) (wrapped(cameraController.x(), painter) + (dx * cos + dy * sin) / POINTS_PER_CELL) / SIDE_CELLS;
        vertices[at + 4] =
                (float) (wrapped(cameraController.y(), painter) + (dy * cos - dx * sin) / POINTS_PER_CELL) / SIDE_CELLS;
    }

    /**
     * Wraps a coordinate into the texture, and rounds it to a whole screen pixel so that scrolling does not shimmer.
     */
    private static double wrapped(double cells, HudPainter painter) {
        double pxPerCell = POINTS_PER_CELL * painter.scale();
        return Math.rint(cells % SIDE_CELLS * pxPerCell) / pxPerCell;
    }
}
