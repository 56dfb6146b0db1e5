package dev.terrace.render.internal.paint;

import dev.terrace.render.internal.light.LightMap;
import dev.terrace.render.internal.quad.Argb;
import dev.terrace.render.internal.quad.Mesh;
import dev.terrace.render.internal.quad.Quad;
import dev.terrace.render.internal.view.SceneCamera;
import dev.terrace.world.map.Layer;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Frame;
import org.jspecify.annotations.Nullable;

/**
 * Fills quads into premultiplied pixels by OpenGL's rule: a pixel belongs to the quad that holds its middle, so
 * neighbours leave no seam. Java2D's own drawing promises no such thing, and cannot multiply by a light that varies.
 */
final class Rasterizer {
    /** A value that varies linearly over the screen. */
    private final class Plane {
        double perX;
        double perY;
        double atOrigin;

        /** Fits the plane to its values at the first, the second and the last corner of the quad. */
        void fit(double first, double second, double last) {
            double area = area();
            perX = ((second - first) * (ys[3] - ys[0]) - (last - first) * (ys[1] - ys[0])) / area;
            perY = ((last - first) * (xs[1] - xs[0]) - (second - first) * (xs[3] - xs[0])) / area;
            atOrigin = first - perX * xs[0] - perY * ys[0];
        }

        double at(int x, int y) {
            return atOrigin + perX * (x + 0.5) + perY * (y + 0.5);
        }
    }

    private final int[] pixels;
    private final int widthPx;
    private final int heightPx;
    private final double[] xs = new double[Quad.CORNERS];
    private final double[] ys = new double[Quad.CORNERS];
    private final Plane u = new Plane();
    private final Plane v = new Plane();
    private final Plane lightX = new Plane();
    private final Plane lightY = new Plane();
    private @Nullable Bitmap bitmap;
    private @Nullable Frame frame;
    private @Nullable LightMap light;
    private int argb;
    private double offsetXPx;
    private double offsetYPx;
    private Layer.Blend blend = Layer.Blend.NORMAL;

    Rasterizer(int[] pixels, int widthPx, int heightPx) {
        this.pixels = pixels;
        this.widthPx = widthPx;
        this.heightPx = heightPx;
    }

    /** Says where the positions of the next quads are measured from, and how their colours blend. */
    void begin(double offsetXPx, double offsetYPx, Layer.Blend blend) {
        this.offsetXPx = offsetXPx;
        this.offsetYPx = offsetYPx;
        this.blend = blend;
    }

    /** Loads a quad's corners, and returns whether the quad may touch any pixel. */
    boolean place(Mesh mesh, int quad, SceneCamera camera) {

        for (int corner = 0; corner < Quad.CORNERS; corner++) {
            xs[corner] = camera.toScreenX(offsetXPx + mesh.xPx(quad, corner));
            ys[corner] = camera.toScreenY(offsetYPx + mesh.yPx(quad, corner));
        }
        argb = mesh.argb(quad);
        bitmap = null;
        return firstPixel(least(xs), widthPx) < firstPixel(greatest(xs), widthPx)
                && firstPixel(least(ys), heightPx) < firstPixel(greatest(ys), heightPx)
                && area() != 0;
    }

    /** Covers the placed quad with a frame, stretched to the size of its picture's first. */
    void texture(Mesh mesh, int quad, Bitmap bitmap, Frame frame, Frame first) {
        this.bitmap = bitmap;
        this.frame = frame;
        double across = (double) frame.widthPx() / first.widthPx() / Mesh.STEPS_PER_TEXEL;
        double down = (double) frame.heightPx() / first.heightPx() / Mesh.STEPS_PER_TEXEL;
        u.fit(mesh.uSteps(quad, 0) * across, mesh.uSteps(quad, 1) * across, mesh.uSteps(quad, 3) * across);
        v.fit(mesh.vSteps(quad, 0) * down, mesh.vSteps(quad, 1) * down, mesh.vSteps(quad, 3) * down);
        u.atOrigin += ImagePainter.TEXEL_BIAS;
        v.atOrigin += ImagePainter.TEXEL_BIAS;
    }

    void light(Mesh mesh, int quad, LightMap map) {
        light = map.isUniform() ? null : map;
        if (light == null) {
            argb = Argb.multiply(argb, map.texel(0, 0));
            return;
        }
        double steps = Mesh.STEPS_PER_CELL;
        lightX.fit(
                mesh.groundXSteps(quad, 0) / steps,
                mesh.groundXSteps(quad, 1) / steps,
                mesh.groundXSteps(quad, 3) / steps);
        lightY.fit(
                mesh.groundYSteps(quad, 0) / steps,
                mesh.groundYSteps(quad, 1) / steps,
                mesh.groundYSteps(quad, 3) / steps);
        lightX.atOrigin += ChunkPos.xOf(mesh.chunk()) * ChunkPos.SIDE_CELLS - map.minX();
        lightY.atOrigin += ChunkPos.yOf(mesh.chunk()) * ChunkPos.SIDE_CELLS - map.minY();
    }

    void fill() {
        for (int y = firstPixel(least(ys), heightPx), end = firstPixel(greatest(ys), heightPx); y < end; y++) {
            double left = Double.POSITIVE_INFINITY;
            double right = Double.NEGATIVE_INFINITY;
            for (int corner = 0; corner < Quad.CORNERS; corner++) {
                // Each edge is computed from its upper end, so that two quads get exactly the same x for an edge that
                // they share.
                int next = (corner + 1) % Quad.CORNERS;
                int upper = ys[corner] < ys[next] ? corner : next;
                int lower = corner + next - upper;
                if (ys[upper] <= y + 0.5 && y + 0.5 < ys[lower]) {
                    double x = xs[upper] + (y + 0.5 - ys[upper]) * (xs[lower] - xs[upper]) / (ys[lower] - ys[upper]);
                    left = Math.min(left, x);
                    right = Math.max(right, x);
                }
            }
            fillRow(y, firstPixel(left, widthPx), firstPixel(right, widthPx));
        }
    }

    private void fillRow(int y, int from, int to) {
        for (int x = from; x < to; x++) {
            int colour = bitmap == null || frame == null
                    ? Argb.WHITE
                    : bitmap.pixel(frame, (int) u.at(x, y), (int) v.at(x, y));
            if (colour == 0) {
                continue;
            }
            if (argb != Argb.WHITE) {
                colour = Argb.multiply(colour, argb);
            }
            if (light != null) {
                colour = Argb.multiply(colour, light.sample(lightX.at(x, y), lightY.at(x, y)));
            }
            int at = y * widthPx + x;
            pixels[at] = colour >>> 24 == 255 && blend == Layer.Blend.NORMAL
                    ? colour
                    : Argb.blend(blend, colour, pixels[at]);
        }
    }

    private double area() {
        return (xs[1] - xs[0]) * (ys[3] - ys[0]) - (xs[3] - xs[0]) * (ys[1] - ys[0]);
    }

    /** The first pixel whose middle is not before an edge, within 0 to {@code size}. */
    private static int firstPixel(double edge, int size) {
        return Math.max(0, Math.min(size, (int) Math.ceil(edge - 0.5)));
    }

    private static double least(double[] values) {
        return Math.min(Math.min(values[0], values[1]), Math.min(values[2], values[3]));
    }

    private static double greatest(double[] values) {
        return Math.max(Math.max(values[0], values[1]), Math.max(values[2], values[3]));
    }
}
