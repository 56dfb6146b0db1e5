package dev.terrace.desktop.internal.hud;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.desktop.internal.view.Eye;
import dev.terrace.desktop.internal.view.LiveScene;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Direction;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A round map of the camera's level, turned as the view is, with a dot for each actor in sight. */
final class Minimap {
    static final int RADIUS = 84;

    private static final float POINTS_PER_CELL = 3;
    private static final int RIM = 4;
    private static final int SLICES = 24;
    private static final int SIDE_CELLS = MinimapImage.SIDE_CHUNKS * ChunkPos.SIDE_CELLS;
    private static final int SQUARE = MinimapImage.SQUARE_TEXELS;
    private static final int VERTEX_FLOATS = 5;

    private final GameClient client;
    private final Eye eye;
    private final MinimapImage image;
    private final Pixmap square = new Pixmap(SQUARE, SQUARE, Pixmap.Format.RGBA8888);
    private final Texture texture;
    private final Texture rim;
    private final float[] vertices = new float[4 * VERTEX_FLOATS];
    private float middleX;
    private float middleY;
    private double sin;
    private double cos;

    Minimap(GameClient client, LiveScene live, float scale) {
        this.client = client;
        eye = live.eye();
        Pixmap blank = new Pixmap(
                MinimapImage.SIDE_CHUNKS * SQUARE, MinimapImage.SIDE_CHUNKS * SQUARE, Pixmap.Format.RGBA8888);
        texture = new Texture(blank);
        blank.dispose();
        texture.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
        texture.setWrap(Texture.TextureWrap.Repeat, Texture.TextureWrap.Repeat);
        rim = Rounding.disc(Math.round(RADIUS * scale), (RADIUS - RIM) * scale);
        image = new MinimapImage(client.map(), live, this::put);
    }

    void draw(Pen pen, RemoteActor self, @Nullable RemoteActor target, long nowNanos) {
        middleX = pen.width() - StatusPanels.MARGIN - RADIUS;
        middleY = StatusPanels.MARGIN + RADIUS;
        double turn = eye.camera().projection().onScreen(Direction.N).code() * Math.PI / 4;
        sin = Math.sin(turn);
        cos = Math.cos(turn);
        image.update();
        drawDisc(pen);
        pen.hotspot(middleX - RADIUS, middleY - RADIUS, 2 * RADIUS, 2 * RADIUS, null);
        List<RemoteActor> actors = client.actors().all();
        for (int i = 0; i < actors.size(); i++) {
            RemoteActor actor = actors.get(i);
            drawDot(pen, actor, 2, TeamColours.of(actor, actor.z() == eye.z() ? Palette.TEXT : Palette.SKY), nowNanos);
        }
        if (target != null) {
            drawDot(pen, target, 3, Palette.GOLD, nowNanos);
        }
        drawDot(pen, self, 3, Palette.GREEN, nowNanos);
        float northX = middleX + (float) sin * (RADIUS - RIM / 2f);
        float northY = middleY - (float) cos * (RADIUS - RIM / 2f);
        pen.dot(northX, northY, 9, Palette.SOLID_PANEL);
        pen.centredText(Face.KEY, "N", northX, northY, Palette.TEXT);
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

    private void drawDisc(Pen pen) {
        SpriteBatch batch = pen.tinted(Palette.TEXT);
        for (int slice = 0; slice < SLICES; slice++) {
            setVertex(pen, 0, 0, 0);
            for (int corner = 1; corner < 4; corner++) {
                double angle = Math.PI * (2 * slice + corner - 1) / SLICES;
                setVertex(pen, corner, Math.cos(angle) * (RADIUS - RIM / 2.0), Math.sin(angle) * (RADIUS - RIM / 2.0));
            }
            batch.draw(texture, vertices, 0, vertices.length);
        }
        int radiusPx = rim.getWidth() / 2;
        pen.tinted(Palette.SOLID_PANEL).draw(rim, pen.px(middleX) - radiusPx, pen.px(middleY) - radiusPx);
    }

    private void setVertex(Pen pen, int corner, double dx, double dy) {
        int at = corner * VERTEX_FLOATS;
        vertices[at] = pen.px(middleX) + (float) dx * pen.scale();
        vertices[at + 1] = pen.px(middleY) + (float) dy * pen.scale();
        vertices[at + 2] = Color.WHITE_FLOAT_BITS;
        vertices[at + 3] = (float) (wrapped(eye.x(), pen) + (dx * cos + dy * sin) / POINTS_PER_CELL) / SIDE_CELLS;
        vertices[at + 4] = (float) (wrapped(eye.y(), pen) + (dy * cos - dx * sin) / POINTS_PER_CELL) / SIDE_CELLS;
    }

    /** A coordinate in the texture, on a whole pixel of the screen so that scrolling does not shimmer. */
    private static double wrapped(double cells, Pen pen) {
        double pxPerCell = POINTS_PER_CELL * pen.scale();
        return Math.rint(cells % SIDE_CELLS * pxPerCell) / pxPerCell;
    }

    private void drawDot(Pen pen, RemoteActor actor, int radius, int argb, long nowNanos) {
        double dx = (actor.x() + actor.sizeCells() / 2.0 + actor.offsetXCells(nowNanos) - eye.x()) * POINTS_PER_CELL;
        double dy = (actor.y() + actor.sizeCells() / 2.0 + actor.offsetYCells(nowNanos) - eye.y()) * POINTS_PER_CELL;
        if (Math.hypot(dx, dy) < RADIUS - RIM - radius) {
            float x = middleX + (float) (dx * cos - dy * sin);
            float y = middleY + (float) (dx * sin + dy * cos);
            if (radius > 2) {
                pen.dot(x, y, radius + 1, Palette.SOLID_PANEL);
            }
            pen.dot(x, y, radius, argb);
        }
    }
}
