package dev.terrace.render.internal.paint;

import dev.terrace.world.internal.FileErrors;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes pictures to disk. */
public final class PngFiles {
    private PngFiles() {}

    /** Writes a PNG in place of any file there. */
    public static void write(BufferedImage image, Path file) {
        try {
            ByteArrayOutputStream png = new ByteArrayOutputStream();
            try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(png)) {
                ImageIO.write(image, "png", out);
            }
            Files.write(file, png.toByteArray());
        } catch (IOException e) {
            throw FileErrors.of(file, e);
        }
    }
}
