package dev.terrace.formats.internal.image;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.Raster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Gives any decoded image the colours that map editors show: its samples as they are, with no gamma applied. */
public final class PixelConversion {
    private static final int OPAQUE = 0xFF000000;

    private PixelConversion() {}

    public static BufferedImage toArgb(BufferedImage source, int[] clearRgbs) {
        int widthPx = source.getWidth();
        BufferedImage result = new BufferedImage(widthPx, source.getHeight(), BufferedImage.TYPE_INT_ARGB);
        boolean grey = source.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_GRAY;

        int[] row = new int[widthPx];
        for (int y = 0; y < source.getHeight(); y++) {
            if (grey) {
                readGreyRow(source, y, row);
            } else {
                source.getRGB(0, y, widthPx, 1, row, 0, widthPx);
            }
            for (int clearRgb : clearRgbs) {
                for (int x = 0; x < widthPx; x++) {
                    row[x] = row[x] == (OPAQUE | clearRgb) ? 0 : row[x];
                }
            }
            result.getRaster().setDataElements(0, y, widthPx, 1, row);
        }
        return result;
    }

    public static byte[] toPng(BufferedImage image) {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(png)) {
            ImageIO.write(image, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return png.toByteArray();
    }

    // Java takes grey to be linear light, so getRGB would brighten it.
    private static void readGreyRow(BufferedImage source, int y, int[] row) {
        ColorModel model = source.getColorModel();
        Raster samples = source.getRaster();
        double toByte = 255.0 / ((1L << model.getComponentSize(0)) - 1);
        for (int x = 0; x < row.length; x++) {
            int grey = (int) Math.round(samples.getSample(x, y, 0) * toByte);
            int alpha = model.hasAlpha() ? (int) Math.round(samples.getSample(x, y, 1) * toByte) : 255;
            row[x] = alpha << 24 | grey << 16 | grey << 8 | grey;
        }
    }
}
