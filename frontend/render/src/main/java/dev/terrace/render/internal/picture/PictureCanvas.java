package dev.terrace.render.internal.picture;

import dev.terrace.render.internal.RenderLimits;
import dev.terrace.render.internal.paint.ImagePainter;
import dev.terrace.render.internal.quad.PixelBox;
import dev.terrace.render.internal.view.SceneCamera;
import dev.terrace.world.TerraceException;
import dev.terrace.world.space.ChunkPos;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;

/** The picture of a map while it is painted, one square patch at a time. */
final class PictureCanvas {
    /** A square of the picture, by its top-left pixel. */
    record Patch(int xPx, int yPx) {}

    private static final int MAX_SAMPLES_PER_SIDE = 4;

    /** A patch covers at most this much of the source, which bounds the meshes that are held at once. */
    private static final int MAX_PATCH_SOURCE_PX = 4096;

    private static final int MAX_PATCH_PX = 2048;

    private final BufferedImage image;
    private final double leftPx;
    private final double topPx;
    private final double scale;
    private final int samples;
    private final int patchPx;

    /** Allocates the picture for a frame, which is given in pixels at scale 1. */
    PictureCanvas(PixelBox frame, double scale) {
        checkSize(frame, scale);
        this.scale = scale;
        this.leftPx = frame.isEmpty() ? 0 : Math.floor(frame.left());
        this.topPx = frame.isEmpty() ? 0 : Math.floor(frame.top());
        this.image = ImagePainter.blank(
                (int) sidePx(frame.left(), frame.right(), scale), (int) sidePx(frame.top(), frame.bottom(), scale));
        // A reduced picture is painted larger and averaged, so that it shows colours and not moiré.
        this.samples = (int) Math.min(MAX_SAMPLES_PER_SIDE, Math.ceil(1 / scale));
        this.patchPx = (int) Math.min(MAX_PATCH_PX, MAX_PATCH_SOURCE_PX * scale);
    }

    static void checkSize(PixelBox frame, double scale) {
        long widthPx = sidePx(frame.left(), frame.right(), scale);
        long heightPx = sidePx(frame.top(), frame.bottom(), scale);
        long maxPixels =
                Math.min(RenderLimits.MAX_PICTURE_PIXELS, Runtime.getRuntime().maxMemory() / (2 * Integer.BYTES));
        if (Math.max(widthPx, heightPx) > RenderLimits.MAX_PICTURE_SIDE_PX || widthPx * heightPx > maxPixels) {
            throw new TerraceException("the picture would be at least " + widthPx + " x " + heightPx
                    + " pixels, and the limit is " + maxPixels / 1_000_000 + " million, with "
                    + RenderLimits.MAX_PICTURE_SIDE_PX
                    + " a side; draw a part with --region X,Y,WIDTH,HEIGHT, or all of it smaller with --scale");
        }
    }

    BufferedImage image() {
        return image;
    }

    /** The patches that a box, in pixels at scale 1, touches. */
    List<Patch> patchesUnder(PixelBox box) {
        double right = Math.min(image.getWidth(), (box.right() - leftPx) * scale);
        double bottom = Math.min(image.getHeight(), (box.bottom() - topPx) * scale);
        List<Patch> patches = new ArrayList<>();
        for (int y = patchStart(box.top() - topPx); y < bottom; y += patchPx) {
            for (int x = patchStart(box.left() - leftPx); x < right; x += patchPx) {
                patches.add(new Patch(x, y));
            }
        }
        return patches;
    }

    void aim(SceneCamera camera, ChunkPos origin, Patch patch) {
        int widthPx = Math.min(patchPx, image.getWidth() - patch.xPx());
        int heightPx = Math.min(patchPx, image.getHeight() - patch.yPx());
        camera.setViewport(camera.projection(), widthPx * samples, heightPx * samples, scale * samples);
        camera.pin(origin, (-leftPx * scale - patch.xPx()) * samples, (-topPx * scale - patch.yPx()) * samples);
    }

    /** Makes the camera's screen the whole picture. */
    void aimAtWhole(SceneCamera camera, ChunkPos origin) {
        camera.setViewport(camera.projection(), image.getWidth(), image.getHeight(), scale);
        camera.pin(origin, -leftPx * scale, -topPx * scale);
    }

    /** Copies a painted patch into the picture, averaging its pixels if it was painted larger. */
    void put(Patch patch, BufferedImage painted) {
        int[] from = ImagePainter.pixelsOf(painted);
        int[] to = ImagePainter.pixelsOf(image);
        int stride = painted.getWidth();
        for (int y = 0; y < painted.getHeight() / samples; y++) {
            int row = (patch.yPx() + y) * image.getWidth() + patch.xPx();
            for (int x = 0; x < stride / samples; x++) {
                int first = (y * stride + x) * samples;
                to[row + x] = samples == 1 ? from[first] : average(from, first, stride);
            }
        }
    }

    private int average(int[] pixels, int first, int stride) {
        int result = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            int sum = 0;
            for (int y = 0; y < samples; y++) {
                for (int x = 0; x < samples; x++) {
                    sum += pixels[first + y * stride + x] >> shift & 255;
                }
            }
            result |= (sum / (samples * samples)) << shift;
        }
        return result;
    }

    private int patchStart(double sourcePx) {
        return (int) Math.max(0, sourcePx * scale) / patchPx * patchPx;
    }

    private static long sidePx(double from, double to, double scale) {
        return from > to ? 1 : Math.max(1, Math.round((Math.ceil(to) - Math.floor(from)) * scale));
    }
}
