package dev.terrace.editor.internal.manage;

import dev.terrace.editor.internal.EditorLimits;
import dev.terrace.world.ContentHash;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.tile.Frame;
import java.util.List;
import java.util.stream.Stream;

/**
 * How an image is cut into tiles, which is as Tiled does it.
 *
 * @param marginPx around the image's edge
 * @param spacingPx between two tiles
 */
public record Slicing(PixelSize tile, int marginPx, int spacingPx) {
    private static final List<Integer> USUAL_SIDES_PX = List.of(16, 8, 48, 32, 64, 24);

    public Slicing {
        WorldLimits.checkRange("the margin", marginPx, 0, WorldLimits.MAX_IMAGE_SIDE_PX);
        WorldLimits.checkRange("the spacing", spacingPx, 0, WorldLimits.MAX_IMAGE_SIDE_PX);
    }

    /** A tile size to propose for an image: the map's cell, unless only another usual size leaves nothing over. */
    public static PixelSize likelyTile(PixelSize image, PixelSize cell) {
        return Stream.concat(Stream.of(cell), USUAL_SIDES_PX.stream().map(side -> new PixelSize(side, side)))
                .filter(tile -> image.widthPx() % tile.widthPx() == 0 && image.heightPx() % tile.heightPx() == 0)
                .findFirst()
                .orElse(cell);
    }

    public int columnsIn(PixelSize image) {
        return Math.max(0, (image.widthPx() - marginPx + spacingPx) / (tile.widthPx() + spacingPx));
    }

    public int rowsIn(PixelSize image) {
        return Math.max(0, (image.heightPx() - marginPx + spacingPx) / (tile.heightPx() + spacingPx));
    }

    public int leftPx(int column) {
        return marginPx + column * (tile.widthPx() + spacingPx);
    }

    public int topPx(int row) {
        return marginPx + row * (tile.heightPx() + spacingPx);
    }

    /** Throws a {@link TerraceException} if it cuts an image into no tile, or into too many. */
    public void check(PixelSize image) {
        WorldLimits.checkRange(
                "the number of its tiles",
                (long) columnsIn(image) * rowsIn(image),
                1,
                EditorLimits.MAX_TILES_PER_TILESET);
    }

    Frame frameAt(ContentHash image, int column, int row) {
        return new Frame(image, leftPx(column), topPx(row), tile.widthPx(), tile.heightPx(), 0);
    }
}
