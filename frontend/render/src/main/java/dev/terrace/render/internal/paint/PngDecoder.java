package dev.terrace.render.internal.paint;

import dev.terrace.render.internal.quad.Argb;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.LongConsumer;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Decodes images with ImageIO. A browser has a decoder of its own. */
public final class PngDecoder {
    private PngDecoder() {}

    /** Starts ImageIO, which takes longer than to decode most images. */
    public static void prepare() {
        newReader().dispose();
    }

    /** Throws a {@link TerraceException} that names the image if it is damaged or too large. */
    public static Bitmap decode(ContentHash name, byte[] png) {
        return decode(name.toString(), png);
    }

    public static Bitmap decode(String name, byte[] png) {
        return decode(name, png, sizeBytes -> {});
    }

    /**
     * Decodes a PNG, but first passes the size of its pixels in bytes to {@code checkSize}, which may throw to refuse
     * it.
     */
    public static Bitmap decode(String name, byte[] png, LongConsumer checkSize) {
        ImageReader reader = newReader();
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(png))) {
            reader.setInput(in, true, true);
            int sidePx = Math.max(reader.getWidth(0), reader.getHeight(0));
            WorldLimits.checkRange("the longer side of image " + name, sidePx, 1, WorldLimits.MAX_IMAGE_SIDE_PX);
            checkSize.accept((long) reader.getWidth(0) * reader.getHeight(0) * Integer.BYTES);
            BufferedImage image = reader.read(0);
            int width = image.getWidth();
            boolean grey = image.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_GRAY;
            return new Bitmap(
                    width,
                    image.getHeight(),
                    grey ? greys(image) : image.getRGB(0, 0, width, image.getHeight(), null, 0, width));
        } catch (IOException e) {
            throw new TerraceException("the image " + name + " is not a whole PNG: " + e.getMessage(), e);
        } finally {
            reader.dispose();
        }
    }

    /** Decodes each image when it is first needed, on the calling thread, and keeps it. */
    public static BitmapSource decoding(Function<ContentHash, byte[]> pngs) {
        Map<ContentHash, Bitmap> decoded = new ConcurrentHashMap<>();
        return image -> decoded.computeIfAbsent(image, hash -> decode(hash, pngs.apply(hash)));
    }

    private static ImageReader newReader() {
        return ImageIO.getImageReadersByFormatName("png").next();
    }

    /**
     * Reads the samples of a grey image directly, because Java2D takes them for linear light and would brighten them.
     */
    private static int[] greys(BufferedImage image) {
        Raster raster = image.getRaster();
        int width = image.getWidth();
        int max = (1 << raster.getSampleModel().getSampleSize(0)) - 1;
        int[] pixels = new int[width * image.getHeight()];
        Arrays.setAll(pixels, i -> {
            int grey = raster.getSample(i % width, i / width, 0) * 255 / max;
            int alpha = raster.getNumBands() == 1 ? 255 : raster.getSample(i % width, i / width, 1) * 255 / max;
            return Argb.of(alpha, grey, grey, grey);
        });
        return pixels;
    }
}
