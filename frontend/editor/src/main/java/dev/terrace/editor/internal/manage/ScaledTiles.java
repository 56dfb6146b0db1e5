package dev.terrace.editor.internal.manage;

import static java.util.Objects.requireNonNull;

import dev.terrace.art.internal.BuiltInArt;
import dev.terrace.editor.internal.EditorLimits;
import dev.terrace.render.internal.paint.Bitmap;
import dev.terrace.render.internal.paint.BitmapSource;
import dev.terrace.render.internal.paint.PngDecoder;
import dev.terrace.render.internal.paint.PngFiles;
import dev.terrace.render.internal.quad.Argb;
import dev.terrace.world.ContentHash;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileType;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The built-in tiles for a map with another size of cell. A picture of exactly one cell is stretched as it is drawn. Any
 * other, such as a tree, is scaled onto a sheet of its own.
 */
final class ScaledTiles {
    /** Tiles, and the PNG images that they need. */
    record Art(TileCatalog tiles, Collection<byte[]> images) {}

    private static final int SHEET_WIDTH_PX = 2048;

    private final BuiltInArt art = BuiltInArt.load();
    private final PixelSize cell;
    /** Where on the new sheet each frame goes. */
    private final Map<Frame, Rectangle> places = new LinkedHashMap<>();

    private final byte[] sheet;
    private final ContentHash sheetHash;

    private ScaledTiles(PixelSize cell) {
        this.cell = cell;
        sheet = draw(layOut());
        sheetHash = ContentHash.of(sheet);
    }

    /** Throws a {@link TerraceException} if the built-in tiles cannot be scaled to such cells. Safe on any thread. */
    static Art forCell(PixelSize cell) {
        if (cell.widthPx() == BuiltInArt.CELL_PX && cell.heightPx() == BuiltInArt.CELL_PX) {
            BuiltInArt art = BuiltInArt.load();
            return new Art(art.tiles(), art.images().values());
        }
        checkCell(cell);
        return new ScaledTiles(cell).scaledArt();
    }

    static void checkCell(PixelSize cell) {
        IntStream.of(cell.widthPx(), cell.heightPx())
                .forEach(side -> WorldLimits.checkRange(
                        "a cell's side", side, EditorLimits.MIN_CELL_SIDE_PX, EditorLimits.MAX_CELL_SIDE_PX));
    }

    private Art scaledArt() {
        List<TileType> types = art.tiles().types().stream()
                .map(type -> new TileType(type.name(), scaled(type.picture()), type.traits(), type.form(), type.side()))
                .toList();
        return new Art(
                art.tiles().with(types),
                Stream.concat(art.images().values().stream(), Stream.of(sheet)).toList());
    }

    /** Places the frames in rows, and returns the height that they take. */
    private int layOut() {
        List<Frame> frames = art.tiles().types().stream()
                .flatMap(type -> Stream.ofNullable(type.picture()))
                .filter(picture -> !isOneCell(picture))
                .flatMap(picture -> picture.frames().stream())
                .distinct()
                .toList();
        int left = 0;
        int top = 0;
        int bottom = 1;
        for (Frame frame : frames) {
            int width = Math.max(1, across(frame.widthPx()));
            int height = Math.max(1, down(frame.heightPx()));
            if (left + width > SHEET_WIDTH_PX) {
                left = 0;
                top = bottom;
            }
            places.put(frame, new Rectangle(left, top, width, height));
            left += width;
            bottom = Math.max(bottom, top + height);
        }
        return bottom;
    }

    private byte[] draw(int heightPx) {
        BitmapSource bitmaps =
                PngDecoder.decoding(hash -> requireNonNull(art.images().get(hash)));
        BufferedImage image = new BufferedImage(SHEET_WIDTH_PX, heightPx, BufferedImage.TYPE_INT_ARGB);
        places.forEach((frame, place) -> {
            Bitmap source = requireNonNull(bitmaps.find(frame.image()));
            for (int y = 0; y < place.height; y++) {
                for (int x = 0; x < place.width; x++) {
                    image.setRGB(place.x + x, place.y + y, Argb.unpremultiply(sample(source, frame, place, x, y)));
                }
            }
        });
        return PngFiles.encode(image);
    }

    /** The mean of the pixels that one new pixel stands for, or the nearest pixel where the picture grows. */
    private static int sample(Bitmap source, Frame frame, Rectangle place, int x, int y) {
        int left = x * frame.widthPx() / place.width;
        int top = y * frame.heightPx() / place.height;
        int width = Math.max(1, (x + 1) * frame.widthPx() / place.width - left);
        int count = width * Math.max(1, (y + 1) * frame.heightPx() / place.height - top);
        int mean = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            int sum = 0;
            for (int i = 0; i < count; i++) {
                sum += source.pixel(frame, left + i % width, top + i / width) >>> shift & 0xFF;
            }
            mean |= (sum / count) << shift;
        }
        return mean;
    }

    private @Nullable Picture scaled(@Nullable Picture picture) {
        if (picture == null) {
            return null;
        }
        if (isOneCell(picture)) {
            // The offset of a stretched picture is stretched with it.
            return new Picture(picture.frames(), picture.offsetXPx(), picture.offsetYPx(), true);
        }
        List<Frame> frames = picture.frames().stream()
                .map(frame -> {
                    Rectangle place = requireNonNull(places.get(frame));
                    return new Frame(sheetHash, place.x, place.y, place.width, place.height, frame.durationMs());
                })
                .toList();
        return new Picture(frames, across(picture.offsetXPx()), down(picture.offsetYPx()), false);
    }

    private static boolean isOneCell(Picture picture) {
        Frame frame = picture.frames().get(0);
        return frame.widthPx() == BuiltInArt.CELL_PX && frame.heightPx() == BuiltInArt.CELL_PX;
    }

    private int across(int builtInPx) {
        return Math.round((float) builtInPx * cell.widthPx() / BuiltInArt.CELL_PX);
    }

    private int down(int builtInPx) {
        return Math.round((float) builtInPx * cell.heightPx() / BuiltInArt.CELL_PX);
    }
}
