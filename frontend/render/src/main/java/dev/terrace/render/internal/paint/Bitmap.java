package dev.terrace.render.internal.paint;

import dev.terrace.render.internal.quad.Argb;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.tile.Frame;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.LongConsumer;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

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
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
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
