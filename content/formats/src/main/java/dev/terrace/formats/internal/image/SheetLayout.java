package dev.terrace.formats.internal.image;

import dev.terrace.world.map.PixelSize;
import dev.terrace.world.tile.Frame;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An image cut into equal tiles, which are numbered row by row from 0.
 *
 * @param columns as many as the numbering assumes, which need not be as many as fit
 */
public record SheetLayout(StoredImage image, PixelSize tile, int marginPx, int spacingPx, int columns) {
    private static final Pattern PLACE = Pattern.compile("(\\d{1,5}),(\\d{1,5})");

    /** A sheet with as many columns as fit, and at least one. */
    public static SheetLayout of(StoredImage image, PixelSize tile, int marginPx, int spacingPx) {
        int columns = (image.widthPx() - marginPx + spacingPx) / (tile.widthPx() + spacingPx);
        return new SheetLayout(image, tile, marginPx, spacingPx, Math.max(1, columns));
    }

    public SheetLayout withColumns(int columns) {
        return new SheetLayout(image, tile, marginPx, spacingPx, columns);
    }

    public int tileCount() {
        return columns * Math.max(0, (image.heightPx() - marginPx + spacingPx) / (tile.heightPx() + spacingPx));
    }

    /** A tile's picture, or null if it lies beyond the image. */
    public @Nullable Frame frame(int index) {
        long xPx = marginPx + (long) (index % columns) * (tile.widthPx() + spacingPx);
        long yPx = marginPx + (long) (index / columns) * (tile.heightPx() + spacingPx);
        if (xPx + tile.widthPx() > image.widthPx() || yPx + tile.heightPx() > image.heightPx()) {
            return null;
        }
        return image.part((int) xPx, (int) yPx, tile.widthPx(), tile.heightPx());
    }

    /** A tile's column and row, as in "3,0". Unlike its number, this stays the same when the image is widened. */
    public String place(int index) {
        return index % columns + "," + index / columns;
    }

    /** The inverse of {@link #place}, or -1 for any other text. */
    public int indexOf(String place) {
        Matcher parts = PLACE.matcher(place);
        if (!parts.matches() || Integer.parseInt(parts.group(1)) >= columns) {
            return -1;
        }
        return Integer.parseInt(parts.group(2)) * columns + Integer.parseInt(parts.group(1));
    }
}
