package dev.terrace.studio.tiles;

import static dev.terrace.studio.paint.ColourRamp.*;
import static dev.terrace.studio.sheet.TileSheet.SOLID;

import dev.terrace.studio.paint.ColourRamp;
import dev.terrace.studio.paint.PixelCanvas;
import dev.terrace.studio.sheet.FrameStrip;
import dev.terrace.studio.sheet.TileSheet;

/** Draws the tiles that stand in a market square. */
public final class MarketTiles {
    private MarketTiles() {}

    public static void addTo(TileSheet tiles) {
        tiles.upright("well", SOLID, well());
        tiles.upright("stall", SOLID, stall(RED, GOLD));
        tiles.upright("stall-1", SOLID, stall(BLUE, RED));
        tiles.upright("signpost", SOLID, signpost());
        tiles.upright("fountain", SOLID, FrameStrip.animated(4, 140, MarketTiles::fountain));
        tiles.upright("bench", SOLID, bench());
    }

    private static PixelCanvas well() {
        PixelCanvas canvas = new PixelCanvas(48, 64)
                .oval(7, 42, 34, 18, Masonry.blocks(STONE, 3, 8, 5))
                .fill(7, 42, 34, 9, Masonry.blocks(STONE, 3, 8, 5))
                .ball(7, 34, 34, 16, STONE, 5)
                .oval(11, 37, 26, 10, STONE.at(0))
                .oval(14, 41, 20, 6, SEA.at(3))
                .rect(19, 43, 5, 1, SURF.at(3))
                .column(7, 16, 4, 28, WOOD, 3)
                .column(37, 16, 4, 28, WOOD, 3)
                .slab(11, 23, 26, 3, WOOD, 3)
                .rect(23, 23, 2, 8, SAND.at(2))
                .column(20, 31, 8, 6, WOOD, 4);
        for (int row = 0; row < 4; row++) {
            canvas.fill(
                    8 - 2 * row,
                    3 + 4 * row,
                    32 + 4 * row,
                    4,
                    (x, y) -> RED.at(y == 3 || x % 6 == 5 ? 2 : y == 0 ? 4 : 3));
        }
        return canvas.outlined(INK).grounded(44, 16);
    }

    private static PixelCanvas stall(ColourRamp stripes, ColourRamp fruit) {
        PixelCanvas canvas = new PixelCanvas(52, 58)
                .column(5, 16, 3, 38, WOOD, 3)
                .column(44, 16, 3, 38, WOOD, 3)
                .fill(7, 41, 38, 11, Masonry.boards(3))
                .slab(4, 36, 44, 6, WOOD, 4);
        for (int i = 0; i < 12; i++) {
            canvas.ball(8 + i % 6 * 6 + i / 6, 31 + i / 6 * 3, 6, 6, i % 6 < 3 ? fruit : LEAF, 4);
        }
        canvas.fill(2, 3, 48, 21, (x, y) -> {
            boolean outside = Math.min(x, 47 - x) < (14 - y) / 3 || (y == 20 && (x % 6 == 0 || x % 6 == 5));
            int shade = y > 15 ? -1 : y > 12 ? 1 : 0;
            return outside ? CLEAR : x / 6 % 2 == 0 ? stripes.at(3 + shade) : IVORY.at(4 + shade);
        });
        return canvas.outlined(INK).grounded(52, 12);
    }

    private static PixelCanvas signpost() {
        return new PixelCanvas(32, 36)
                .column(14, 4, 4, 27, WOOD, 3)
                .slab(5, 7, 22, 12, WOOD, 4)
                .stencil(8, 10, "ddd.dd.dddd.ddd\n\n\n.dd.dddd.ddd\n", "d", WOOD.at(1))
                .outlined(WOOD.at(0))
                .grounded(16, 8);
    }

    private static PixelCanvas fountain(int frame) {
        PixelCanvas canvas = new PixelCanvas(64, 68)
                .oval(2, 38, 60, 27, (x, y) -> IVORY.near(3.6 - x / 24.0 - (x % 10 == 4 ? 1 : 0)))
                .oval(1, 31, 62, 28, IVORY.at(1))
                .oval(1, 30, 62, 28, IVORY.at(4))
                .oval(6, 33, 52, 21, IVORY.at(1))
                .oval(7, 37, 50, 17, SEA.at(4))
                .oval(16 - 2 * frame, 41 - frame / 2, 32 + 4 * frame, 9 + frame, SURF.at(3))
                .oval(18 - 2 * frame, 41 - frame / 2, 28 + 4 * frame, 8 + frame, SURF.at(1))
                .ball(25, 41, 14, 7, IVORY, 3)
                .column(29, 24, 6, 20, IVORY, 4)
                .ball(20, 18, 24, 12, IVORY, 3)
                .oval(18, 16, 28, 9, IVORY.at(5))
                .oval(21, 18, 22, 5, SURF.at(1))
                .column(30, 10, 4, 10, GOLD, 4)
                .outlined(STONE.at(1));
        for (int side = -1; side <= 1; side += 2) {
            jet(canvas, 31, 9, 8 * side, 10, frame);
            jet(canvas, 31 + 12 * side, 21, 6 * side, 23, frame);
        }
        return jet(canvas, 31, 24, 0, 24, frame).grounded(64, 24);
    }

    /** An arc of water, with gleams that run down it. */
    private static PixelCanvas jet(PixelCanvas canvas, int x, int y, int reach, int drop, int frame) {
        for (int step = 0; step <= 24; step++) {
            double along = step / 24.0;
            double fall = drop * along * along - (24 - drop) * 2 * along * (1 - along);
            canvas.rect(
                    x + (int) Math.round(reach * along),
                    y + (int) Math.round(fall),
                    2,
                    2,
                    SURF.at((step / 2 + 4 - frame) % 4 < 2 ? 5 : 2));
        }
        return canvas;
    }

    private static PixelCanvas bench() {
        return new PixelCanvas(40, 32)
                .column(6, 7, 3, 21, STONE, 2)
                .column(31, 7, 3, 21, STONE, 2)
                .slab(3, 6, 34, 4, WOOD, 4)
                .slab(3, 11, 34, 4, WOOD, 3)
                .slab(2, 17, 36, 3, WOOD, 4)
                .slab(2, 20, 36, 4, WOOD, 4)
                .outlined(WOOD.at(0))
                .grounded(38, 10);
    }
}
