package dev.terrace.bench.internal.browser;

import dev.terrace.bench.internal.map.SampleMap;
import dev.terrace.world.TerraceException;
import dev.terrace.world.space.CellPos;
import java.awt.image.BufferedImage;
import java.util.stream.IntStream;

/** Holds a screenshot against the colours that the sample map has around a cell. */
final class MapCheck {
    /** The zoom that Terrace chooses for cells of this size, and that Phaser is given. */
    private static final int ZOOM = 3;

    private static final int TOLERANCE_OF_255 = 6;

    /** Terrace's HUD and player cover some of the map. */
    private static final double LEAST_SHARE = 0.85;

    private MapCheck() {}

    /** Throws unless nearly every cell in view has the colour of its three tiles, one over the other. */
    static void require(BufferedImage screenshot, CellPos middle) {
        int cellPx = SampleMap.TILE_PX * ZOOM;
        int columns = (screenshot.getWidth() / 2 - ZOOM) / cellPx;
        int rows = (screenshot.getHeight() / 2 - ZOOM) / cellPx;
        int right = 0;
        for (int row = -rows; row <= rows; row++) {
            for (int column = -columns; column <= columns; column++) {
                int shown = screenshot.getRGB(
                        screenshot.getWidth() / 2 + column * cellPx + 1, screenshot.getHeight() / 2 + row * cellPx + 1);
                right += areClose(shown, SampleMap.middleRgb(middle.x() + column, middle.y() + row)) ? 1 : 0;
            }
        }
        int all = (2 * columns + 1) * (2 * rows + 1);
        if (right < LEAST_SHARE * all) {
            throw new TerraceException(
                    "only " + right + " of the " + all + " cells around " + middle + " are drawn right");
        }
    }

    private static boolean areClose(int rgb, int otherRgb) {
        return IntStream.of(0, 8, 16)
                .allMatch(shift -> Math.abs((rgb >> shift & 255) - (otherRgb >> shift & 255)) <= TOLERANCE_OF_255);
    }
}
