package dev.terrace.render.internal.paint;

import dev.terrace.world.internal.FileErrors;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes pictures to disk. */
public final class PngFiles {
    private PngFiles() {}

    public static byte[] encode(BufferedImage image) {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(png)) {
            ImageIO.write(image, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return png.toByteArray();
    }

    /** Writes a PNG in place of any file there. */
    public static void write(BufferedImage image, Path file) {
        try {
            Files.write(file, encode(image));
        } catch (IOException e) {
            throw FileErrors.of(file, e);
        }
    }
}
