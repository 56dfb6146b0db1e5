package dev.terrace.formats.internal.image;

import dev.terrace.formats.internal.source.FileException;
import dev.terrace.world.tile.Frame;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;

/** Tells art from markers by their pixels. */
final class TileLook {
    /** A marker is a flat or translucent square, perhaps with a sign on it. */
    private static final int MOST_COLOURS_OF_A_MARKER = 4;

    /** Markers with more colours, such as lettering, come on a small sheet of their own. */
    private static final int MOST_TILES_OF_A_MARKER_SHEET = 32;

    private TileLook() {}

    /** Whether a frame of an image file looks like art. */
    static boolean isArt(Path file, StoredImage sheet, Frame frame) {
        long tilePx = (long) frame.widthPx() * frame.heightPx();
        if ((long) sheet.widthPx() * sheet.heightPx() <= MOST_TILES_OF_A_MARKER_SHEET * tilePx) {
            return false;
        }
        int[] argbs = read(file, frame).getRGB(0, 0, frame.widthPx(), frame.heightPx(), null, 0, frame.widthPx());
        return IntStream.of(argbs)
                .filter(argb -> argb >>> 24 == 0xFF)
                .distinct()
                .skip(MOST_COLOURS_OF_A_MARKER)
                .findAny()
                .isPresent();
    }

    private static BufferedImage read(Path file, Frame frame) {
        try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            try {
                reader.setInput(in, true, true);
                ImageReadParam part = reader.getDefaultReadParam();
                part.setSourceRegion(new Rectangle(frame.xPx(), frame.yPx(), frame.widthPx(), frame.heightPx()));
                return reader.read(0, part);
            } finally {
                reader.dispose();
            }
        } catch (IOException | RuntimeException e) {
            // The file was sound when it was stored a moment ago.
            throw new FileException(file, "the image changed while it was read");
        }
    }
}
