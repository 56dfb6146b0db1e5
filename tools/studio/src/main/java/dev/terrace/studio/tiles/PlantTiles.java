package dev.terrace.studio.tiles;

import static dev.terrace.studio.paint.ColourRamp.*;
import static dev.terrace.studio.sheet.TileSheet.SOLID;

import dev.terrace.art.internal.Autotile;
import dev.terrace.studio.paint.ColourRamp;
import dev.terrace.studio.paint.PixelCanvas;
import dev.terrace.studio.paint.TileNoise;
import dev.terrace.studio.sheet.TileSheet;
import dev.terrace.world.tile.Traits;
import java.util.List;

/** Draws trees, bushes and crops. */
public final class PlantTiles {
    /** The x, y and radius of each bough of a broad crown, from back to front. */
    private static final int[][] BOUGHS = {
        {24, 54, 14},
        {49, 54, 14},
        {16, 41, 13},
        {56, 40, 13},
        {36, 47, 17},
        {49, 25, 14},
        {24, 25, 14},
        {36, 17, 13},
        {34, 33, 13}
    };

    private PlantTiles() {}

    public static void addTo(TileSheet tiles) {
        tiles.upright("oak", SOLID, broadleaf(LEAF, 3, 0));
        tiles.upright("oak-1", SOLID, broadleaf(LEAF, 3.6, 1));
        tiles.upright("cherry", SOLID, broadleaf(PINK, 4, 2));
        tiles.upright("maple", SOLID, broadleaf(GOLD, 3, 3));
        tiles.upright("pine", SOLID, pine(5));
        tiles.upright("pine-1", SOLID, pine(4));
        tiles.upright("palm", SOLID, palm());
        tiles.upright("bush", SOLID, bush(0));
        tiles.upright("bush-1", SOLID, berries(bush(1)));
        List<ColourRamp> petals = List.of(RED, GOLD, PURPLE, IVORY);
        for (int i = 0; i < petals.size(); i++) {
            tiles.upright(
                    Autotile.variant("blooms", i),
                    Traits.NONE,
                    blooms(petals.get(i), i).grounded(24, 10));
        }
        tiles.upright("planter", SOLID, planter());
        tiles.upright("reeds", Traits.NONE, reeds());
        tiles.upright("wheat", Traits.NONE, wheat());
        tiles.upright("pumpkin", Traits.NONE, pumpkin());
    }

    private static PixelCanvas broadleaf(ColourRamp leaves, double shade, int seed) {
        TileNoise noise = new TileNoise(90 + seed);
        PixelCanvas crown = new PixelCanvas(72, 92);
        for (int[] bough : BOUGHS) {
            int x = bough[0] + noise.pick(bough[0], 0, 3) - 1;
            int y = bough[1] + noise.pick(bough[1], 1, 5) - 2;
            foliage(crown, x, y, bough[2], leaves, shade + (34 - y) / 30.0 + (36 - x) / 60.0, noise);
        }
        return trunk(new PixelCanvas(72, 92), 10, 30)
                .draw(crown.outlined(leaves.at((int) shade - 3)), 0, 0)
                .grounded(52, 18);
    }

    /** A ball of small leaves, each shaded by where on the ball it grows. */
    private static void foliage(
            PixelCanvas canvas, int centreX, int centreY, int radius, ColourRamp ramp, double shade, TileNoise noise) {
        canvas.oval(centreX - radius, centreY - radius + 2, 2 * radius, 2 * radius, ramp.near(shade - 1.6));
        for (int dy = radius; dy >= -radius; dy -= 3) {
            for (int dx = radius; dx >= -radius; dx -= 4) {
                int x = dx + noise.pick(centreX + dx, dy, 4) - 2;
                int y = dy + noise.pick(dx, centreY + dy, 3) - 1;
                if (x * x + y * y < (radius - 1) * (radius - 1)) {
                    double light = shade - (0.6 * x + 1.2 * y) / radius + 0.7 * noise.at(x, y) - 0.45;
                    canvas.stencil(
                            centreX + x - 2, centreY + y - 2, ".lll.\nlllll\nlllll\n.l.l.", "l", ramp.near(light));
                }
            }
        }
    }

    private static PixelCanvas trunk(PixelCanvas canvas, int width, int height) {
        int left = (canvas.width() - width) / 2;
        int foot = canvas.height() - 7;
        TileNoise bark = new TileNoise(91);
        return canvas.column(left - 3, foot - 3, width + 6, 2, WOOD, 2)
                .column(left - 1, foot - 6, width + 2, 6, WOOD, 2)
                .column(left, foot - height, width, height, WOOD, 3)
                .fill(
                        left,
                        foot - height,
                        width,
                        height,
                        (x, y) -> y < height - 13 || bark.at(x, y / 4) < 0.2 ? WOOD.at(1) : CLEAR)
                .outlined(WOOD.at(0));
    }

    private static PixelCanvas pine(int tiers) {
        TileNoise noise = new TileNoise(92 + tiers);
        PixelCanvas crown = new PixelCanvas(56, 36 + 13 * tiers);
        for (int tier = tiers - 1; tier >= 0; tier--) {
            int half = 10 + 4 * tier;
            int depth = 20 + 2 * tier;
            int top = 1 + 11 * tier;
            crown.fill(28 - half, top, 2 * half, depth + 3, (x, y) -> {
                double side = (x + 0.5 - half) / half;
                double hem = depth - 6 * side * side + Math.abs(x % 6 - 3) - 1;
                if (Math.abs(side) > (y + 1.0 + y % 3 * 0.6) / (depth - 4) || y > hem + 2) {
                    return CLEAR;
                }
                double needles = noise.at((x + (int) (-side * y * 0.5) + 64) / 2, (y + top) / 3) - 0.5;
                return y > hem ? PINE.at(0) : PINE.near(1.2 + 2.6 * y / depth - 1.5 * side + 1.1 * needles);
            });
        }
        return trunk(new PixelCanvas(56, crown.height()), 6, 24)
                .draw(crown.outlined(PINE.at(0)), 0, 0)
                .grounded(40, 16);
    }

    private static PixelCanvas palm() {
        PixelCanvas canvas = new PixelCanvas(64, 80);
        for (int ring = 0; ring < 12; ring++) {
            canvas.column(29 + ring * ring / 28, 70 - 4 * ring, 6, 4, DIRT, 4)
                    .rect(29 + ring * ring / 28, 73 - 4 * ring, 6, 1, DIRT.at(2));
        }
        canvas.ball(29, 25, 6, 6, WOOD, 2).ball(36, 26, 6, 6, WOOD, 2);
        int[][] fronds = {{-15, -14}, {14, -15}, {-27, -1}, {24, -2}, {-21, 13}, {19, 13}, {-5, 17}};
        for (int[] frond : fronds) {
            for (int step = 24; step >= 0; step--) {
                double along = step / 24.0;
                int x = 35 + (int) Math.round(frond[0] * along);
                int y = 22 + (int) Math.round(frond[1] * along - 26 * along * (1 - along));
                int droop = 2 + (int) (18 * along * (1.1 - along)) - step % 3;
                canvas.fill(x, y, 2, droop + 1, (u, v) -> LEAF.at(v == 0 ? 5 : v < 3 ? 4 : frond[0] < 0 ? 3 : 2));
            }
        }
        return canvas.outlined(LEAF.at(0)).grounded(32, 12);
    }

    private static PixelCanvas bush(int seed) {
        PixelCanvas canvas = new PixelCanvas(36, 32);
        TileNoise noise = new TileNoise(95 + seed);
        foliage(canvas, 25, 17, 8, LEAF, 2.7, noise);
        foliage(canvas, 11, 17, 8, LEAF, 3, noise);
        foliage(canvas, 18, 14, 10, LEAF, 3.4, noise);
        return canvas.outlined(LEAF.at(0)).grounded(32, 12);
    }

    private static PixelCanvas berries(PixelCanvas bush) {
        for (int[] at : new int[][] {{8, 16}, {14, 9}, {22, 11}, {16, 18}, {26, 18}}) {
            bush.stencil(at[0], at[1], "lm.\nmmd\n.d.", "lmd", PINK.at(5), PINK.at(3), PINK.at(1));
        }
        return bush;
    }

    private static PixelCanvas blooms(ColourRamp petals, int seed) {
        TileNoise noise = new TileNoise(96 + seed);
        PixelCanvas canvas = PixelCanvas.tile();
        int[] colours = {petals.at(5), petals.at(4), petals.at(3), LEAF.at(2), LEAF.at(4)};
        for (int[] at : new int[][] {{9, 7}, {17, 6}, {4, 12}, {21, 12}, {12, 14}}) {
            String flower = ".llm.\nllmmd\nlmmdd\n.ddd.\n..s..\ng.s..\nggs.g\n.gsgg\n.sss.\n..s..";
            canvas.stencil(
                    at[0] + noise.pick(at[0], 0, 2), at[1] + 2 + noise.pick(at[0], 1, 3), flower, "lmdsg", colours);
        }
        return canvas.outlined(LEAF.at(1));
    }

    private static PixelCanvas planter() {
        return new PixelCanvas(32, 40)
                .slab(2, 20, 28, 7, WOOD, 2)
                .slab(3, 26, 26, 9, WOOD, 3)
                .slab(2, 25, 28, 3, WOOD, 4)
                .outlined(WOOD.at(0))
                .draw(blooms(PINK, 0), 0, -3)
                .grounded(32, 10);
    }

    private static PixelCanvas reeds() {
        PixelCanvas canvas = new PixelCanvas(32, 36).oval(5, 26, 22, 7, withAlpha(SURF.at(5), 90));
        for (int i = 0; i < 7; i++) {
            int tipX = 5 + i * 3 + i / 2;
            int tipY = 5 + i * 5 % 11;
            canvas.line(10 + 2 * i, 29, tipX + 1, tipY, 1, LEAF.at(1))
                    .line(9 + 2 * i, 29, tipX, tipY, 1, LEAF.at(3 + i % 2));
            if (i % 2 == 1) {
                canvas.column(tipX - 1, tipY - 1, 3, 6, WOOD, 3);
            }
        }
        return canvas;
    }

    private static PixelCanvas wheat() {
        TileNoise noise = new TileNoise(97);
        PixelCanvas canvas = new PixelCanvas(36, 38);
        for (int i = 0; i < 24; i++) {
            int x = 1 + i % 8 * 4 + noise.pick(i, 0, 3);
            int y = i / 8 * 9 + noise.pick(i, 1, 4);
            String stalk = ".l.\nllm\nlmd\nlmd\nlmd\n.d.\n.m.\n.m.\n.md\n.d.\n.d.\n.d.\n.s.\n.s.";
            canvas.stencil(x, y, stalk, "lmds", GOLD.at(5), GOLD.at(3), GOLD.at(2), GOLD.at(1));
        }
        return canvas;
    }

    private static PixelCanvas pumpkin() {
        return PixelCanvas.tile()
                .ball(3, 17, 9, 7, LEAF, 4)
                .ball(21, 12, 8, 7, LEAF, 4)
                .ball(8, 13, 17, 14, FIRE, 3)
                .oval(12, 13, 9, 14, FIRE.at(2))
                .ball(13, 13, 7, 14, FIRE, 3)
                .rect(15, 11, 2, 4, LEAF.at(2))
                .outlined(WOOD.at(0))
                .grounded(22, 9);
    }
}
