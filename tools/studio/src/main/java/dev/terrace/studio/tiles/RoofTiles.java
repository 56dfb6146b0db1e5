package dev.terrace.studio.tiles;

import static dev.terrace.art.internal.Autotile.*;
import static dev.terrace.studio.paint.ColourRamp.*;

import dev.terrace.art.internal.RoofSlopes;
import dev.terrace.art.internal.RoofValley;
import dev.terrace.studio.paint.ColourRamp;
import dev.terrace.studio.paint.PixelCanvas;
import dev.terrace.studio.paint.TileNoise;
import dev.terrace.studio.sheet.TileSheet;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.Traits;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Draws hipped roofs of shingles, and the eaves that overhang the cells around them. */
public final class RoofTiles {
    private static final int EAVES_PX = 6;
    private static final int OUT_OF_SIGHT = 999;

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
        Direction.ALL.stream()
                .filter(Direction::isDiagonal)
                .flatMap(corner -> IntStream.range(0, 8 * 8 * 8 * 8)
                        .mapToObj(i -> RoofValley.at(corner, i & 7, i >> 3 & 7, i >> 6 & 7, i >> 9)))
                .filter(Objects::nonNull)
                .distinct()
                .forEach(valley -> tiles.flat(valley.tile(name), Traits.GROUND, roof(ramp, valley)));
        tiles.invisible(corner(name + "-eaves", 0), Traits.NONE);
        for (int mask = 1; mask <= ALL; mask++) {
            tiles.flat(corner(name + "-eaves", mask), Traits.NONE, eaves(ramp, mask));
        }
    }

    private static PixelCanvas roof(ColourRamp ramp, RoofSlopes slopes) {
        List<Integer> bases = List.of(slopes.north(), slopes.east(), slopes.south(), slopes.west());
        return PixelCanvas.tile().fill((x, y) -> lowestSlope(ramp, heights(bases, RoofSlopes.HIDDEN, x, y), x, y));
    }

    private static PixelCanvas roof(ColourRamp ramp, RoofValley valley) {
        int one = RoofValley.northOrSouth(valley.corner());
        int other = RoofValley.eastOrWest(valley.corner());
        return PixelCanvas.tile().fill((x, y) -> {
            int[] heights = heights(valley.heights(), RoofValley.HIDDEN, x, y);
            boolean inGutter = Math.abs(heights[one] - heights[other]) < 3
                    && Math.max(heights[one], heights[other]) < Math.min(heights[one ^ 2], heights[other ^ 2]);
            heights[heights[one] < heights[other] ? one : other] = OUT_OF_SIGHT;
            return inGutter ? ramp.at(1) : lowestSlope(ramp, heights, x, y);
        });
    }

    /** The height of each slope at a pixel, clockwise from north. */
    private static int[] heights(List<Integer> bases, int hidden, int x, int y) {
        int[] rises = {2 * y, 31 - x, 31 - y, 2 * x};
        int[] heights = new int[4];
        Arrays.setAll(heights, i -> bases.get(i) == hidden ? OUT_OF_SIGHT : 32 * bases.get(i) + rises[i]);
        return heights;
    }

    private static int lowestSlope(ColourRamp ramp, int[] heights, int x, int y) {
        int[] sorted = Arrays.stream(heights).sorted().toArray();
        int slope = Arrays.stream(heights).boxed().toList().indexOf(sorted[0]);
        int fromRidge = sorted[1] - sorted[0];
        if (fromRidge < 5) {
            return ramp.at(SHADES[slope] + (fromRidge < 3 ? 1 : -1));
        }
        return shingle(ramp, SHADES[slope], slope % 2 == 0 ? x : y, sorted[0]);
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
