package dev.terrace.studio.tiles;

import static dev.terrace.studio.paint.ColourRamp.*;

import dev.terrace.art.internal.Autotile;
import dev.terrace.studio.paint.ColourRamp;
import dev.terrace.studio.paint.PixelCanvas;
import dev.terrace.studio.paint.StonePattern;
import dev.terrace.studio.paint.TileNoise;
import dev.terrace.studio.sheet.TileSheet;
import dev.terrace.world.tile.Traits;
import java.util.List;

/** Draws grass, sand, paths and streets, and the flowers and shells that lie on them. */
public final class GroundTiles {
    private static final int VARIANTS = 4;
    private static final String[] TUFTS = {".l.l.\n.d.d.\n..d..", "l...l\nd.l.d\n.ddd.", "..l\nl.d\nd.d", "l.\nd.\n.d"};

    private GroundTiles() {}

    public static void addTo(TileSheet tiles) {
        tiles.invisible("air", Traits.NONE);
        for (int i = 0; i < VARIANTS; i++) {
            tiles.flat(Autotile.variant("grass", i), Traits.GROUND, grass(i, 3));
            tiles.flat(Autotile.variant("moss", i), Traits.GROUND, grass(i + VARIANTS, 2));
            tiles.flat(Autotile.variant("sand", i), Traits.GROUND, sand(i));
            tiles.flat(Autotile.variant("path", i), Traits.GROUND, path(i));
            tiles.flat(Autotile.variant("cobble", i), Traits.GROUND, cobble(i));
            ColourRamp petals = List.of(IVORY, GOLD, PINK, BLUE).get(i);
            tiles.flat(Autotile.variant("flowers", i), Traits.NONE, flowers(i, petals));
        }
        tiles.flat("paving", Traits.GROUND, PixelCanvas.tile().fill(GroundTiles::paving));
        tiles.flat("soil", Traits.GROUND, soil());
        tiles.flat("shells", Traits.NONE, shells());
        addTransitions(tiles);
    }

    private static void addTransitions(TileSheet tiles) {
        PixelCanvas grass = grass(0, 3);
        PixelCanvas moss = grass(VARIANTS, 2);
        PixelCanvas path = path(0);
        PixelCanvas cobble = cobble(0);
        TileNoise blades = new TileNoise(9);
        new CornerSet("grass", Traits.GROUND, 3.5, 8).addTo(tiles, (x, y, smooth) -> {
            double depth = smooth + 3 * blades.smooth(x, y, 2, 4) - 1.5;
            return depth > 3
                    ? grass.get(x, y)
                    : depth > 1 ? GRASS.at(4) : depth > -0.5 ? GRASS.at(1) : fade(depth, SAND.at(0));
        });
        new CornerSet("moss", Traits.GROUND, 5, 8)
                .addTo(tiles, (x, y, depth) -> depth + 10 * blades.smooth(x, y, 2, 2) > 5 ? moss.get(x, y) : CLEAR);
        new CornerSet("path", Traits.GROUND, 3, 8).addTo(tiles, (x, y, smooth) -> {
            double depth = smooth + 3 * blades.smooth(x, y, 2, 4) - 5;
            return depth > 3 ? path.get(x, y) : depth > 0 ? DIRT.at(3) : fade(depth, GRASS.at(0));
        });
        new CornerSet("cobble", Traits.GROUND, 0, 8).addTo(tiles, (x, y, depth) -> {
            if (depth > 1 && depth <= 5) {
                return COBBLE.at(x % 8 == 0 || y % 8 == 0 ? 3 : 5);
            }
            return depth > 6 ? cobble.get(x, y) : depth > 0 ? COBBLE.at(1) : fade(depth, GRASS.at(0));
        });
        new CornerSet("paving", Traits.GROUND, 0, 8).addTo(tiles, (x, y, depth) -> {
            if (depth > 0 && depth <= 6) {
                return RED.at(x % 8 == 0 || y % 8 == 0 ? 2 : 4);
            }
            return depth > 8
                    ? paving(x, y)
                    : depth > 6 ? IVORY.at(4) : depth > -3 ? COBBLE.at(depth > -2 ? 5 : 1) : CLEAR;
        });
    }

    /** A thin shadow just outside a rim. */
    private static int fade(double depthPx, int colour) {
        return depthPx > -2 ? withAlpha(colour, 80) : CLEAR;
    }

    private static PixelCanvas grass(int seed, int shade) {
        TileNoise noise = new TileNoise(10 + seed);
        PixelCanvas canvas = PixelCanvas.tile().fill((x, y) -> GRASS.at(shade));
        for (int i = 0; i < 9; i++) {
            int x = i % 3 * 10 + noise.pick(i, 0, 8);
            int y = i / 3 * 10 + noise.pick(i, 1, 9);
            if (noise.at(i, 2) < 0.55) {
                String tuft = TUFTS[noise.pick(i, 3, TUFTS.length)];
                canvas.stencil(x, y, tuft, "ld", GRASS.at(shade + 1), GRASS.at(shade - 1));
            } else {
                canvas.rect(x, y, 1 + i % 2, 1, GRASS.at(shade + 1));
            }
        }
        return canvas;
    }

    private static PixelCanvas sand(int seed) {
        TileNoise noise = new TileNoise(20 + seed);
        PixelCanvas canvas =
                PixelCanvas.tile().fill((x, y) -> SAND.at(noise.at(x, y) < 0.012 ? 2 : noise.at(x, y) > 0.98 ? 5 : 4));
        for (int i = 0; i < 3; i++) {
            String ripple = "...dddd....\nddd....dddd";
            canvas.stencil(noise.pick(i, 40, 21), i * 10 + noise.pick(i, 41, 8), ripple, "d", SAND.at(3));
        }
        return canvas;
    }

    private static PixelCanvas path(int seed) {
        TileNoise noise = new TileNoise(30 + seed);
        PixelCanvas canvas = PixelCanvas.tile().fill((x, y) -> DIRT.at(noise.at(x / 2, y) < 0.04 ? 3 : 4));
        for (int i = 0; i < 4; i++) {
            String pebble = i % 2 == 0 ? "ll.\nlld\n.dd" : "ll\ndd";
            canvas.stencil(noise.pick(i, 40, 29), i * 8 + noise.pick(i, 41, 5), pebble, "ld", DIRT.at(5), DIRT.at(3));
        }
        return canvas;
    }

    private static PixelCanvas cobble(int seed) {
        return PixelCanvas.tile().fill((x, y) -> {
            StonePattern at = StonePattern.at(new TileNoise(4), 4, x, y);
            // Stones that cross the tile's border must look the same in every variant.
            boolean inner = at.stone() % 4 != 3 && at.stone() % 4 != 0;
            double tone = new TileNoise(inner ? 40 + seed : 40).at(at.stone(), 0);
            if (at.gapPx() < 1.1) {
                return COBBLE.at(2);
            }
            int shade = tone < 0.35 ? 3 : 4;
            return COBBLE.at(shade + (at.light() > 0.3 && tone > 0.7 ? 1 : at.light() < -0.3 ? -1 : 0));
        });
    }

    private static PixelCanvas flowers(int seed, ColourRamp petals) {
        TileNoise noise = new TileNoise(50 + seed);
        PixelCanvas canvas = PixelCanvas.tile();
        int[] colours = {petals.at(5), petals.at(4), seed == 1 ? FIRE.at(3) : GOLD.at(3), GRASS.at(1)};
        for (int i = 0; i < 4; i++) {
            String flower = i == seed ? ".l.\nlcp\n.p.\n.g." : ".l.l.\nllllp\n.lcp.\nlpppp\ngpgpg\n.ggg.";
            canvas.stencil(
                    2 + i % 2 * 14 + noise.pick(i, 0, 11), i / 2 * 14 + noise.pick(i, 1, 11), flower, "lpcg", colours);
        }
        return canvas;
    }

    private static int paving(int x, int y) {
        int diamond = Math.abs(x - 16) + Math.abs(y - 16);
        return diamond == 16 ? SAND.at(1) : diamond < 4 ? RED.at(4) : diamond < 16 ? SAND.at(4) : SAND.at(3);
    }

    private static PixelCanvas soil() {
        TileNoise noise = new TileNoise(60);
        int[] furrow = {1, 2, 3, 3, 2, 2, 2, 1};
        return PixelCanvas.tile().fill((x, y) -> DIRT.at(furrow[(y + (noise.at(x / 3, y / 8) < 0.3 ? 1 : 0)) % 8]));
    }

    private static PixelCanvas shells() {
        String star = "...l...\n...l...\nlllpppp\n.lpppd.\n..ppd..\n.pd.pd.\n.d...d.";
        return PixelCanvas.tile()
                .stencil(6, 7, star, "lpd", RED.at(5), RED.at(4), RED.at(3))
                .stencil(21, 20, ".lll.\nlplpl\nlplpl\n.ddd.", "lpd", IVORY.at(5), PINK.at(4), SAND.at(1));
    }
}
