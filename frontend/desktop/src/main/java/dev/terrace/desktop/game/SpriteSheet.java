package dev.terrace.desktop.game;

import dev.terrace.desktop.internal.DesktopLimits;
import dev.terrace.render.internal.paint.PngDecoder;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.Sprite;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A PNG image of frames in a grid, with no gaps. Columns and rows count from 0 at the top left. Immutable, and so safe
 * on any thread. Each failure is a {@link TerraceException} that names the file.
 */
public final class SpriteSheet {
    private final String source;
    private final byte[] png;
    private final ContentHash hash;
    private final PixelSize frame;
    private final int columns;
    private final int rows;

    private SpriteSheet(String source, byte[] png, int frameWidthPx, int frameHeightPx) {
        this.source = source;
        this.png = png;
        WorldLimits.checkRange(source + ": its size in bytes", png.length, 1, DesktopLimits.MAX_SPRITE_SHEET_BYTES);
        hash = ContentHash.of(png);
        PixelSize size = PngDecoder.decode(source, png).size();
        if (Math.min(frameWidthPx, frameHeightPx) < 1
                || size.widthPx() % frameWidthPx != 0
                || size.heightPx() % frameHeightPx != 0) {
            throw new TerraceException(source + ": its " + size.widthPx() + " x " + size.heightPx()
                    + " pixels do not divide into frames of " + frameWidthPx + " x " + frameHeightPx);
        }
        frame = new PixelSize(frameWidthPx, frameHeightPx);
        columns = size.widthPx() / frameWidthPx;
        rows = size.heightPx() / frameHeightPx;
    }

    public static SpriteSheet fromFile(Path file, int frameWidthPx, int frameHeightPx) {
        try (InputStream in = Files.newInputStream(file)) {
            return new SpriteSheet(file.toString(), read(in), frameWidthPx, frameHeightPx);
        } catch (IOException e) {
            throw new TerraceException(
                    file + ": "
                            + (e instanceof NoSuchFileException
                                    ? "there is no such file"
                                    : "cannot be read: " + e.getMessage()),
                    e);
        }
    }

    /** Reads a resource as {@code beside.getResourceAsStream(name)} finds it. */
    public static SpriteSheet fromResource(Class<?> beside, String name, int frameWidthPx, int frameHeightPx) {
        try (InputStream in = beside.getResourceAsStream(name)) {
            if (in == null) {
                throw new TerraceException(name + ": there is no such resource beside " + beside.getName());
            }
            return new SpriteSheet(name, read(in), frameWidthPx, frameHeightPx);
        } catch (IOException e) {
            throw new TerraceException(name + ": cannot be read: " + e.getMessage(), e);
        }
    }

    /** One frame, for a {@link Sprite}. */
    public Picture still(int column, int row) {
        return new Picture(List.of(frameAt(column, row, 0)), 0, 0, false);
    }

    /** Frames that follow each other in a row and play in a loop, for a {@link Sprite}. */
    public Picture animation(int firstColumn, int row, int frames, int frameMs) {
        WorldLimits.checkRange(source + ": the number of frames", frames, 1, columns);
        WorldLimits.checkRange(source + ": a frame's time in ms", frameMs, 1, Integer.MAX_VALUE);
        return new Picture(
                IntStream.range(0, frames)
                        .mapToObj(n -> frameAt(firstColumn + n, row, frameMs))
                        .toList(),
                0,
                0,
                false);
    }

    /**
     * The whole sheet as a sprite one cell wide. Four rows face north, east, south and west, or one row faces all ways.
     * The first column shows it standing, and all columns are played when it walks or flies.
     */
    public Sprite sprite(String name, int frameMs) {
        if (rows != 1 && rows != 4) {
            throw new TerraceException(source + ": it has " + rows + " rows, but a whole sprite has 1 or 4");
        }
        List<Picture> standing =
                IntStream.range(0, 4).mapToObj(way -> still(0, way % rows)).toList();
        List<Picture> moving = IntStream.range(0, 4)
                .mapToObj(way -> animation(0, way % rows, columns, frameMs))
                .toList();
        return new Sprite(name, frame.widthPx(), standing, moving, moving);
    }

    /** A copy of the file's bytes. */
    public byte[] png() {
        return png.clone();
    }

    private Frame frameAt(int column, int row, int durationMs) {
        WorldLimits.checkRange(source + ": the column", column, 0, columns - 1);
        WorldLimits.checkRange(source + ": the row", row, 0, rows - 1);
        return new Frame(
                hash, column * frame.widthPx(), row * frame.heightPx(), frame.widthPx(), frame.heightPx(), durationMs);
    }

    private static byte[] read(InputStream in) throws IOException {
        return in.readNBytes(DesktopLimits.MAX_SPRITE_SHEET_BYTES + 1);
    }
}
