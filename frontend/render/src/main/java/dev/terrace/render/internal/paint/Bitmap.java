package dev.terrace.render.internal.paint;

import dev.terrace.render.internal.quad.Argb;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.tile.Frame;

/** A decoded image, with premultiplied alpha. Immutable. */
public final class Bitmap {
    private final int widthPx;
    private final int heightPx;
    private final int[] pixels;

    /** Takes the array over. It holds ARGB pixels row by row, with plain alpha. */
    public Bitmap(int widthPx, int heightPx, int[] argb) {
        this.widthPx = widthPx;
        this.heightPx = heightPx;
        pixels = argb;
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = Argb.premultiply(pixels[i]);
        }
    }

    public PixelSize size() {
        return new PixelSize(widthPx, heightPx);
    }

    public long sizeBytes() {
        return (long) pixels.length * Integer.BYTES;
    }

    /** A pixel of a frame. The frame's edge repeats outwards, so its neighbours in the image never show. */
    public int pixel(Frame frame, int x, int y) {
        int column = frame.xPx() + Math.max(0, Math.min(frame.widthPx() - 1, x));
        int row = frame.yPx() + Math.max(0, Math.min(frame.heightPx() - 1, y));
        return column < widthPx && row < heightPx ? pixels[row * widthPx + column] : 0;
    }
}
