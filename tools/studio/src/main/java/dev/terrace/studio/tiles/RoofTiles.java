package dev.terrace.studio.tiles;

import static dev.terrace.art.internal.Autotile.*;
import static dev.terrace.studio.paint.ColourRamp.*;

import dev.terrace.art.internal.RoofSlopes;
import dev.terrace.studio.paint.ColourRamp;
import dev.terrace.studio.paint.PixelCanvas;
import dev.terrace.studio.paint.TileNoise;
import dev.terrace.studio.sheet.TileSheet;
import dev.terrace.world.tile.Traits;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Draws hipped roofs of shingles, and the eaves that overhang the cells around them. */
public final class RoofTiles {
    private static final int EAVES_PX = 6;

    /** The shade of each slope, clockwise from north. */
    private static final int[] SHADES = {4, 2, 3, 4};

    private RoofTiles() {}

    public static void addTo(TileSheet tiles) {
        add(tiles, "red-roof", RED);
        add(tiles, "blue-roof", BLUE);
        add(tiles, "green-roof", TEAL);
        add(tiles, "straw-roof", GOLD);
    }

    private static void add(TileSheet tiles, String name, ColourRamp ramp) {
        tiles.flat(name, Traits.GROUND, roof(ramp, RoofSlopes.at(9, 9, 0, 9)));
        IntStream.range(0, 256)
                .mapToObj(i -> RoofSlopes.at(i & 3, i >> 2 & 3, i >> 4 & 3, i >> 6))
                .distinct()
                .forEach(slopes -> tiles.flat(slopes.tile(name), Traits.GROUND, roof(ramp, slopes)));
        tiles.invisible(corner(name + "-eaves", 0), Traits.NONE);
        for (int mask = 1; mask <= ALL; mask++) {
            tiles.flat(corner(name + "-eaves", mask), Traits.NONE, eaves(ramp, mask));
        }
    }

    private static PixelCanvas roof(ColourRamp ramp, RoofSlopes slopes) {
        int[] bases = {slopes.north(), slopes.east(), slopes.south(), slopes.west()};
        return PixelCanvas.tile().fill((x, y) -> {
            int[] rises = {2 * y, 31 - x, 31 - y, 2 * x};
            int[] heights = new int[4];
            Arrays.setAll(heights, i -> bases[i] == RoofSlopes.HIDDEN ? 999 : 32 * bases[i] + rises[i]);
            int[] sorted = Arrays.stream(heights).sorted().toArray();
            int slope = Arrays.stream(heights).boxed().toList().indexOf(sorted[0]);
            int fromRidge = sorted[1] - sorted[0];
            if (fromRidge < 5) {
                return ramp.at(SHADES[slope] + (fromRidge < 3 ? 1 : -1));
            }
            return shingle(ramp, SHADES[slope], slope % 2 == 0 ? x : y, sorted[0]);
        });
    }

    private static int shingle(ColourRamp ramp, int shade, int along, int height) {
        int row = height / 8;
        int shifted = (along + row % 2 * 4) % 32;
        int u = shifted % 8;
        int v = height % 8;
        boolean joint = v == 0 || (u == 7 && v < 6) || (v == 1 && (u == 0 || u == 6));
        boolean glint = v > 1 && v < 4 && u > 0 && u < 5 && new TileNoise(86).at(shifted / 8, row % 4) < 0.3;
        return ramp.at(shade + (joint ? -1 : glint ? 1 : 0));
    }

    private static PixelCanvas eaves(ColourRamp ramp, int mask) {
        int[] corners = {NORTH_WEST, NORTH_EAST, SOUTH_EAST, SOUTH_WEST};
        return PixelCanvas.tile().fill((x, y) -> {
            int[] fromEdge = {y, 31 - x, 31 - y, x};
            int distance = 32;
            for (int i = 0; i < 4; i++) {
                if ((mask & corners[i]) != 0) {
                    boolean wholeEdge = (mask & corners[(i + 1) % 4]) != 0;
                    distance =
                            Math.min(distance, wholeEdge ? fromEdge[i] : Math.max(fromEdge[i], fromEdge[(i + 3) % 4]));
                }
            }
            return distance >= EAVES_PX
                    ? CLEAR
                    : distance < 2 ? ramp.at(1) : WOOD.at(new int[] {4, 3, 2, 0}[distance - 2]);
        });
    }
}
