package dev.terrace.studio.tiles;

import static dev.terrace.art.internal.Autotile.*;
import static dev.terrace.studio.paint.ColourRamp.*;
import static dev.terrace.studio.sheet.TileSheet.SOLID;

import dev.terrace.studio.paint.PixelCanvas;
import dev.terrace.studio.paint.StonePattern;
import dev.terrace.studio.paint.TileNoise;
import dev.terrace.studio.sheet.FrameStrip;
import dev.terrace.studio.sheet.TileSheet;
import dev.terrace.world.tile.Traits;

/** Draws rocks, logs, fences, boats, flags and chimneys. */
public final class OutdoorTiles {
    private OutdoorTiles() {}

    public static void addTo(TileSheet tiles) {
        tiles.upright("rock", SOLID, rock(0));
        tiles.upright("rock-1", SOLID, rock(1));
        tiles.upright("ore", SOLID, ore());
        tiles.upright("logs", SOLID, logs());
        tiles.upright("boat", SOLID, FrameStrip.animated(2, 780, OutdoorTiles::boat));
        tiles.upright("flag", SOLID, FrameStrip.animated(4, 180, OutdoorTiles::flag));
        tiles.upright("chimney", SOLID, FrameStrip.animated(4, 260, OutdoorTiles::chimney));

        tiles.upright("fence", SOLID, fencePost());
        tiles.invisible(edge("rails", 0), Traits.NONE);
        for (int mask = 1; mask <= ALL; mask++) {
            tiles.flat(edge("rails", mask), Traits.NONE, rails(mask));
        }
    }

    private static PixelCanvas rock(int seed) {
        PixelCanvas canvas = new PixelCanvas(40, 36);
        boulder(canvas, 5 + 6 * seed, 5 + 2 * seed, 27 - 3 * seed, 25 - 2 * seed, seed);
        boulder(canvas, seed == 0 ? 25 : 3, 20, 13 + 3 * seed, 12, seed + 2);
        return canvas.outlined(STONE.at(0)).grounded(38, 13);
    }

    /** Draws a boulder of flat facets, each shaded as if it lay on a ball. */
    private static void boulder(PixelCanvas canvas, int left, int top, int w, int h, int seed) {
        canvas.fill(left, top, w, h, (x, y) -> {
            double u = (2 * x + 1.0) / w - 1;
            double v = (2 * y + 1.0) / h - 1;
            if (Math.abs(u) - 0.8 * v > 1.15 + 0.1 * u || Math.abs(u) + v > 1.65) {
                return CLEAR;
            }
            StonePattern facet = StonePattern.at(new TileNoise(seed), 2, x * 32.0 / w, y * 30.0 / h);
            double light = 3 - 0.8 * u - 1.2 * v - 0.9 * facet.light();
            return STONE.near(light + (facet.gapPx() < 1.6 ? facet.light() > 0 ? 1.4 : -1 : 0));
        });
    }

    private static PixelCanvas ore() {
        PixelCanvas canvas = rock(0);
        for (int[] at : new int[][] {{10, 17}, {17, 8}, {20, 19}, {28, 23}}) {
            canvas.stencil(
                    at[0], at[1], ".lm..\nllmm.\nmmmdo\n.ddo.", "lmdo", GOLD.at(5), GOLD.at(4), GOLD.at(2), GOLD.at(0));
        }
        return canvas;
    }

    private static PixelCanvas logs() {
        PixelCanvas canvas = new PixelCanvas(40, 36);
        for (int[] at : new int[][] {{2, 22}, {12, 22}, {22, 22}, {7, 14}, {17, 14}}) {
            for (int back = 7; back > 0; back--) {
                canvas.ball(at[0] + back, at[1] - back, 10, 10, WOOD, 2);
            }
            canvas.oval(at[0], at[1], 10, 10, WOOD.at(1))
                    .oval(at[0] + 1, at[1] + 1, 8, 8, WOOD.at(5))
                    .oval(at[0] + 3, at[1] + 3, 4, 4, WOOD.at(3))
                    .rect(at[0] + 4, at[1] + 4, 2, 2, WOOD.at(4));
        }
        return canvas.outlined(WOOD.at(0)).grounded(40, 12);
    }

    private static PixelCanvas boat(int frame) {
        PixelCanvas boat = new PixelCanvas(72, 72)
                .oval(6, 48, 60, 13, WOOD.at(4))
                .oval(10, 50, 52, 9, WOOD.at(1))
                .column(33, 4, 3, 52, WOOD, 3)
                .fill(37, 8, 26, 38, (x, y) -> x > y * 0.68 ? CLEAR : y / 6 == 4 ? RED.at(3) : IVORY.at(x < 3 ? 3 : 5))
                .fill(14, 14, 18, 32, (x, y) -> 17 - x > y * 0.55 ? CLEAR : IVORY.at(x > 14 ? 3 : 4))
                .rect(36, 3, 7, 3, RED.at(3))
                .fill(6, 54, 60, 15, (x, y) -> {
                    double u = (x - 29.5) / 30;
                    double gunwale = 6 * Math.sqrt(1 - u * u);
                    double below = y - gunwale;
                    return below < 0 || below > 1.4 * gunwale
                            ? CLEAR
                            : below < 2.5 ? TEAL.at(3) : WOOD.at((int) below % 3 == 2 ? 2 : 3);
                });
        return new PixelCanvas(72, 74)
                .oval(6 + frame, 59, 60 - 2 * frame, 15, withAlpha(SURF.at(5), 110))
                .draw(boat.outlined(WOOD.at(0)), 0, frame);
    }

    private static PixelCanvas flag(int frame) {
        PixelCanvas canvas = new PixelCanvas(56, 68)
                .column(27, 5, 3, 57, WOOD, 3)
                .ball(26, 1, 5, 5, GOLD, 4)
                .column(24, 59, 9, 4, STONE, 3);
        for (int x = 0; x < 24; x++) {
            double wave = StrictMath.sin(x / 3.2 - frame * Math.PI / 2);
            int shade = wave > 0.3 ? 2 : 3;
            int height = 15 - x / 2;
            int top = 8 + x / 4 + (int) Math.round(wave * x / 10);
            canvas.fill(
                    30 + x,
                    top,
                    1,
                    height,
                    (u, v) -> Math.abs(2 * v - height + 1) < 3 ? GOLD.at(shade + 1) : RED.at(shade));
        }
        return canvas.outlined(INK).grounded(18, 8);
    }

    private static PixelCanvas chimney(int frame) {
        PixelCanvas canvas = new PixelCanvas(32, 64)
                .fill(9, 40, 14, 17, Masonry.blocks(STONE, 3, 8, 4))
                .rect(19, 40, 4, 17, shadow(80))
                .slab(7, 34, 18, 7, STONE, 4)
                .rect(10, 35, 12, 3, STONE.at(0))
                .outlined(INK)
                .grounded(22, 10);
        for (int age = frame; age < 12; age += 4) {
            int size = 6 + age * 2 / 3;
            canvas.oval(13 + age * age / 24, 29 - age * 5 / 2, size, size - 1, withAlpha(IVORY.at(5), 200 - 15 * age));
        }
        return canvas;
    }

    private static PixelCanvas fencePost() {
        return PixelCanvas.tile()
                .column(13, 8, 6, 19, WOOD, 4)
                .ball(13, 5, 6, 5, WOOD, 5)
                .outlined(WOOD.at(0))
                .grounded(14, 8);
    }

    /**
     * Draws the rails of a fence. They are flat tiles, so that they follow the fence in both the top-down and the
     * isometric view.
     */
    private static PixelCanvas rails(int mask) {
        PixelCanvas canvas = PixelCanvas.tile();
        int left = (mask & WEST) == 0 ? 16 : -1;
        int right = (mask & EAST) == 0 ? 16 : 33;
        int top = (mask & NORTH) == 0 ? 16 : -1;
        int bottom = (mask & SOUTH) == 0 ? 16 : 33;
        return canvas.rect(left, 23, right - left, 3, shadow(56))
                .rect(18, top, 3, bottom - top, shadow(56))
                .rect(13, top, 5, bottom - top, WOOD.at(0))
                .rect(14, top, 3, bottom - top, WOOD.at(4))
                .rect(left, 9, right - left, 5, WOOD.at(0))
                .rect(left, 10, right - left, 3, WOOD.at(4))
                .rect(left, 16, right - left, 5, WOOD.at(0))
                .rect(left, 17, right - left, 3, WOOD.at(3));
    }
}
