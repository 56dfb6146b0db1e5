package dev.terrace.studio.paint;

import java.awt.image.BufferedImage;
import java.util.List;

/**
 * An ARGB image with the few drawing operations that the art needs. Each paints over what is there and returns the
 * canvas.
 */
public final class PixelCanvas {
    /** The colour to paint at a pixel. */
    @FunctionalInterface
    public interface Shader {
        int at(int x, int y);
    }

    private final int width;
    private final int height;
    private final int[] pixels;

    public PixelCanvas(int width, int height) {
        this.width = width;
        this.height = height;
        this.pixels = new int[width * height];
    }

    /** An empty canvas of one cell. */
    public static PixelCanvas tile() {
        return new PixelCanvas(32, 32);
    }

    /** An empty canvas of one face of a block, as the isometric view shows it. */
    public static PixelCanvas side() {
        return new PixelCanvas(32, 46);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int get(int x, int y) {
        return contains(x, y) ? pixels[y * width + x] : ColourRamp.CLEAR;
    }

    public PixelCanvas dot(int x, int y, int argb) {
        if (contains(x, y)) {
            pixels[y * width + x] = blend(argb, get(x, y));
        }
        return this;
    }

    public PixelCanvas fill(Shader shader) {
        return fill(0, 0, width, height, shader);
    }

    /** Paints a rectangle. The shader is given coordinates from the rectangle's corner. */
    public PixelCanvas fill(int left, int top, int w, int h, Shader shader) {
        for (int y = 0; y < h; y++) {
            for (int x = 0; x < w; x++) {
                dot(left + x, top + y, shader.at(x, y));
            }
        }
        return this;
    }

    public PixelCanvas rect(int left, int top, int w, int h, int argb) {
        return fill(left, top, w, h, (x, y) -> argb);
    }

    /** A rectangle that is lit on its top and left edges, and shaded on the others. */
    public PixelCanvas slab(int left, int top, int w, int h, ColourRamp ramp, int shade) {
        return fill(left, top, w, h, (x, y) -> {
            boolean dark = x == w - 1 || y == h - 1;
            return ramp.at(shade + (dark ? -1 : x == 0 || y == 0 ? 1 : 0));
        });
    }

    /** An upright cylinder that is lit from the left. */
    public PixelCanvas column(int left, int top, int w, int h, ColourRamp ramp, int shade) {
        return fill(left, top, w, h, (x, y) -> ramp.near(shade + 1.2 - 4 * Math.abs((x + 0.5) / w - 0.3)));
    }

    public PixelCanvas oval(int left, int top, int w, int h, int argb) {
        return oval(left, top, w, h, (x, y) -> argb);
    }

    public PixelCanvas oval(int left, int top, int w, int h, Shader shader) {
        return fill(left, top, w, h, (x, y) -> {
            double u = (2 * x + 1.0) / w - 1;
            double v = (2 * y + 1.0) / h - 1;
            return u * u + v * v <= 1 ? shader.at(x, y) : ColourRamp.CLEAR;
        });
    }

    /** An ellipsoid that is lit from the upper left. */
    public PixelCanvas ball(int left, int top, int w, int h, ColourRamp ramp, int shade) {
        return oval(left, top, w, h, (x, y) -> {
            double u = (x + 0.5) / w - 0.36;
            double v = (y + 0.5) / h - 0.3;
            return ramp.near(shade + 1.3 - 3.8 * Math.sqrt(u * u + v * v));
        });
    }

    public PixelCanvas line(int x0, int y0, int x1, int y1, int thickness, int argb) {
        int steps = Math.max(1, Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0)));
        for (int i = 0; i <= steps; i++) {
            int x = x0 + Math.round((float) (x1 - x0) * i / steps);
            int y = y0 + Math.round((float) (y1 - y0) * i / steps);
            rect(x, y, thickness, thickness, argb);
        }
        return this;
    }

    /** Paints rows of characters, each in the colour at its place in {@code legend}. Others paint nothing. */
    public PixelCanvas stencil(int left, int top, String rows, String legend, int... colours) {
        List<String> lines = rows.lines().toList();
        for (int y = 0; y < lines.size(); y++) {
            for (int x = 0; x < lines.get(y).length(); x++) {
                int index = legend.indexOf(lines.get(y).charAt(x));
                dot(left + x, top + y, index < 0 ? ColourRamp.CLEAR : colours[index]);
            }
        }
        return this;
    }

    public PixelCanvas draw(PixelCanvas other, int left, int top) {
        return fill(left, top, other.width, other.height, other::get);
    }

    public PixelCanvas mirrored() {
        return new PixelCanvas(width, height).fill((x, y) -> get(width - 1 - x, y));
    }

    /** A copy with x and y swapped, which keeps the light in the upper left. */
    public PixelCanvas transposed() {
        return new PixelCanvas(height, width).fill((x, y) -> get(y, x));
    }

    /** A copy with a line around all that is opaque. */
    public PixelCanvas outlined(int argb) {
        return new PixelCanvas(width, height)
                .fill((x, y) -> isOpaque(x - 1, y) || isOpaque(x + 1, y) || isOpaque(x, y - 1) || isOpaque(x, y + 1)
                        ? argb
                        : ColourRamp.CLEAR)
                .draw(this, 0, 0);
    }

    /** A copy that stands on an oval shadow at the middle of its bottom edge. */
    public PixelCanvas grounded(int shadowWidth, int shadowHeight) {
        return new PixelCanvas(width, height)
                .oval(
                        (width - shadowWidth) / 2,
                        height - shadowHeight,
                        shadowWidth,
                        shadowHeight,
                        ColourRamp.shadow(72))
                .draw(this, 0, 0);
    }

    public int[] pixels() {
        return pixels.clone();
    }

    public BufferedImage toImage() {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, width, height, pixels, 0, width);
        return image;
    }

    private boolean contains(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height;
    }

    private boolean isOpaque(int x, int y) {
        return get(x, y) >>> 24 == 255;
    }

    private static int blend(int over, int under) {
        int overAlpha = over >>> 24;
        if (overAlpha == 0 || overAlpha == 255) {
            return overAlpha == 0 ? under : over;
        }
        int underAlpha = (under >>> 24) * (255 - overAlpha) / 255;
        int alpha = overAlpha + underAlpha;
        int result = alpha << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            result |= (((over >> shift & 255) * overAlpha + (under >> shift & 255) * underAlpha) / alpha) << shift;
        }
        return result;
    }
}
