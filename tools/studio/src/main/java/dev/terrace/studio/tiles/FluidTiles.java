package dev.terrace.studio.tiles;

import static dev.terrace.studio.paint.ColourRamp.*;

import dev.terrace.art.internal.Autotile;
import dev.terrace.studio.paint.PixelCanvas;
import dev.terrace.studio.paint.StonePattern;
import dev.terrace.studio.paint.TileNoise;
import dev.terrace.studio.sheet.FrameStrip;
import dev.terrace.studio.sheet.TileSheet;
import dev.terrace.world.tile.Terrain;
import dev.terrace.world.tile.Traits;
import java.util.function.IntFunction;

/** Draws the tiles for water, lava and cloud. */
public final class FluidTiles {
    private static final int FRAMES = 6;
    private static final int FRAME_MS = 260;
    private static final Traits WATER = Traits.NONE.withFloor(Terrain.WATER);
    private static final Traits LAVA = Traits.NONE.withFloor(Terrain.FIRE).withLight(3);
    private static final Traits CLOUD = Traits.NONE.withFloor(Terrain.CLOUD);
    private static final String[] WAVELET = {
        "\n...mm", "...mm\n.mm..mm", "...lll\nmmm...mmm", "..mllm\nmm....mm", "\n..m..m", ""
    };

    private FluidTiles() {}

    public static void addTo(TileSheet tiles) {
        for (int i = 0; i < 4; i++) {
            int seed = i;
            tiles.flat(Autotile.variant("water", i), WATER, animated(frame -> shallows(seed, frame)));
            tiles.flat(Autotile.variant("deep-water", i), WATER, animated(frame -> deeps(seed, frame)));
        }
        new CornerSet("water", WATER, 2.5, 16).addAnimatedTo(tiles, FRAMES, FRAME_MS, FluidTiles::surf);
        new CornerSet("deep-water", WATER, 4, 16).addAnimatedTo(tiles, FRAMES, FRAME_MS, FluidTiles::shelf);
        tiles.flat("lava", LAVA, animated(FluidTiles::lava));
        new CornerSet("lava", LAVA, 3, 8).addAnimatedTo(tiles, FRAMES, FRAME_MS, FluidTiles::crust);
        tiles.flat("cloud", CLOUD, PixelCanvas.tile().fill((x, y) -> cloud(x, y, 16)));
        new CornerSet("cloud", CLOUD, 0, 8).addTo(tiles, FluidTiles::cloud);
    }

    private static FrameStrip animated(IntFunction<PixelCanvas> frame) {
        return FrameStrip.animated(FRAMES, FRAME_MS, frame);
    }

    /** A sine wave from -1 to 1 that makes one cycle in each animation. */
    private static double swell(int frame, double phaseTurns) {
        return StrictMath.sin(2 * Math.PI * ((double) frame / FRAMES + phaseTurns));
    }

    private static PixelCanvas shallows(int seed, int frame) {
        PixelCanvas canvas = PixelCanvas.tile().fill((x, y) -> {
            StonePattern at =
                    StonePattern.at(new TileNoise(7), 2, x + 1.3 * swell(frame, y / 16.0), y + swell(frame, x / 16.0));
            return at.gapPx() < 1.2 ? withAlpha(SURF.at(2), 130) : CLEAR;
        });
        return wavelets(
                PixelCanvas.tile().rect(0, 0, 32, 32, SURF.at(1)).draw(canvas, 0, 0),
                seed,
                frame,
                SURF.at(2),
                SURF.at(4));
    }

    private static PixelCanvas deeps(int seed, int frame) {
        TileNoise noise = new TileNoise(8 + seed);
        PixelCanvas canvas = PixelCanvas.tile().rect(0, 0, 32, 32, SEA.at(3));
        for (int i = 0; i < 3; i++) {
            int x = 2 + noise.pick(i, 5, 18) + (int) Math.round(1.4 * swell(frame, noise.at(i, 7)));
            canvas.stencil(x, i * 10 + noise.pick(i, 6, 9), "dd.....ddd\n..ddddd", "d", withAlpha(SEA.at(2), 150));
        }
        return wavelets(canvas, seed + 4, frame, SEA.at(4), SEA.at(5));
    }

    private static PixelCanvas wavelets(PixelCanvas canvas, int seed, int frame, int mid, int light) {
        TileNoise noise = new TileNoise(70 + seed);
        for (int i = 0; i < 2; i++) {
            String shape = WAVELET[(frame + seed + 3 * i) % FRAMES];
            canvas.stencil(noise.pick(i, 0, 23), i * 16 + noise.pick(i, 1, 14), shape, "ml", mid, light);
        }
        return canvas;
    }

    private static CornerSet.Rim surf(int frame) {
        PixelCanvas water = shallows(0, frame);
        TileNoise foam = new TileNoise(3);
        return (x, y, still) -> {
            double depth = still + 1.8 * swell(frame, 0);
            if (depth < 0) {
                return still > -5 ? withAlpha(SAND.at(1), still > -2.5 ? 130 : 70) : CLEAR;
            }
            double froth = 1.4 + 2 * foam.smooth(x, y, 4, 4);
            boolean breaker = Math.abs(still - 9 + frame) < 0.6 && foam.smooth(x, y, 8, 8) > 0.4;
            if (depth < froth || breaker) {
                return SURF.at(breaker ? 4 : 5);
            }
            return depth < 6.5 ? SURF.at(3) : still < 12 ? SURF.at(2) : water.get(x, y);
        };
    }

    private static CornerSet.Rim shelf(int frame) {
        PixelCanvas water = deeps(0, frame);
        return (x, y, still) -> {
            double depth = still + 0.8 * swell(frame, y / 16.0) + ((x + y) % 2 == 0 ? 1 : -1);
            return depth > 8 ? water.get(x, y) : depth > -7 ? SEA.at(4) : CLEAR;
        };
    }

    private static PixelCanvas lava(int frame) {
        return PixelCanvas.tile().fill((x, y) -> {
            StonePattern at =
                    StonePattern.at(new TileNoise(5), 2, x + swell(frame, y / 16.0), y + swell(frame, x / 32.0));
            return FIRE.near(Math.max(1, 4.6 - 0.5 * at.gapPx() + 0.4 * swell(frame, at.stone() / 4.0)));
        });
    }

    private static CornerSet.Rim crust(int frame) {
        PixelCanvas lava = lava(frame);
        return (x, y, depth) -> {
            if (depth > 0) {
                return depth > 2 ? lava.get(x, y) : FIRE.at(3);
            }
            return depth > -2 ? FIRE.at(1) : depth > -5 ? FIRE.at(0) : CLEAR;
        };
    }

    private static int cloud(int x, int y, double smooth) {
        StonePattern puff = StonePattern.at(new TileNoise(6), 2, x, y);
        double depth = smooth + 2.2 * Math.sqrt(puff.gapPx()) - 2;
        if (depth < 3.5) {
            return depth < 0 ? CLEAR : depth < 1.5 ? BLUE.at(5) : IVORY.at(4);
        }
        return puff.light() < -0.3 && puff.gapPx() < 2.5 ? IVORY.at(3) : IVORY.at(5);
    }
}
