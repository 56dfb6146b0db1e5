package dev.terrace.render.internal.quad;

import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.Tile;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A reusable buffer in which one convex quad is put together. Its corners go clockwise from the top left, and a
 * triangle repeats its last corner. Use it from one thread.
 */
public final class Quad {
    public static final int CORNERS = 4;

    final float[] xPx = new float[CORNERS];
    final float[] yPx = new float[CORNERS];
    final float[] uPx = new float[CORNERS];
    final float[] vPx = new float[CORNERS];
    final float[] groundX = new float[CORNERS];
    final float[] groundY = new float[CORNERS];

    @Nullable
    Picture picture;

    int argb;

    /** 1 for the corners on the right, and 0 for those on the left. */
    public static int across(int corner) {
        return (corner ^ corner >> 1) & 1;
    }

    /** 1 for the corners at the bottom, and 0 for those at the top. */
    public static int down(int corner) {
        return corner >> 1;
    }

    /** Covers the quad with a whole picture, flipped as {@link Tile#flips} says and multiplied by a colour. */
    public void show(Picture picture, int flips, int argb) {
        this.picture = picture;
        this.argb = argb;
        Frame frame = picture.frames().get(0);
        boolean swapped = (flips & Tile.FLIP_DIAGONAL) != 0;
        for (int corner = 0; corner < CORNERS; corner++) {
            int across = (flips & Tile.FLIP_HORIZONTAL) == 0 ? across(corner) : 1 - across(corner);
            int down = (flips & Tile.FLIP_VERTICAL) == 0 ? down(corner) : 1 - down(corner);
            uPx[corner] = (float) (swapped ? down : across) * frame.widthPx();
            vPx[corner] = (float) (swapped ? across : down) * frame.heightPx();
        }
    }

    /** Covers the quad with a plain colour. */
    public void fill(int argb) {
        this.picture = null;
        this.argb = argb;
        Arrays.fill(uPx, 0.5f);
        Arrays.fill(vPx, 0.5f);
    }

    /** Places a corner, in pixels from the corner of the mesh's chunk. */
    public void place(int corner, double xPx, double yPx) {
        this.xPx[corner] = (float) xPx;
        this.yPx[corner] = (float) yPx;
    }

    /** Says where a corner takes its light from, in cells from the corner of the mesh's chunk. */
    public void lightFrom(int corner, double cellX, double cellY) {
        groundX[corner] = (float) cellX;
        groundY[corner] = (float) cellY;
    }

    /** Makes the quad an upright rectangle that takes all its light from one place. */
    public void stand(double leftPx, double topPx, double widthPx, double heightPx, double cellX, double cellY) {
        for (int corner = 0; corner < CORNERS; corner++) {
            place(corner, leftPx + across(corner) * widthPx, topPx + down(corner) * heightPx);
            lightFrom(corner, cellX, cellY);
        }
    }

    /** Turns the quad clockwise about its middle. */
    public void rotate(double radians) {
        double middleX = (xPx[0] + xPx[2]) / 2.0;
        double middleY = (yPx[0] + yPx[2]) / 2.0;
        double sin = Math.sin(radians);
        double cos = Math.cos(radians);
        for (int corner = 0; corner < CORNERS; corner++) {
            double dx = xPx[corner] - middleX;
            double dy = yPx[corner] - middleY;
            place(corner, middleX + dx * cos - dy * sin, middleY + dx * sin + dy * cos);
        }
    }

    /** Makes this quad a horizontal strip of another. The shares run from 0 at the other's top to 1 at its bottom. */
    void cutFrom(Quad whole, double topShare, double bottomShare) {
        picture = whole.picture;
        argb = whole.argb;
        for (int corner = 0; corner < CORNERS; corner++) {
            int top = across(corner);
            double share = down(corner) == 0 ? topShare : bottomShare;
            xPx[corner] = between(whole.xPx, top, share);
            yPx[corner] = between(whole.yPx, top, share);
            uPx[corner] = between(whole.uPx, top, share);
            vPx[corner] = between(whole.vPx, top, share);
            groundX[corner] = between(whole.groundX, top, share);
            groundY[corner] = between(whole.groundY, top, share);
        }
    }

    private static float between(float[] values, int topCorner, double share) {
        return (float) (values[topCorner] * (1 - share) + values[CORNERS - 1 - topCorner] * share);
    }
}
