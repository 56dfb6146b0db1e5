package dev.terrace.studio.tiles;

import static dev.terrace.art.internal.Autotile.*;

import dev.terrace.studio.paint.PixelCanvas;
import dev.terrace.studio.paint.TileNoise;
import dev.terrace.studio.sheet.FrameStrip;
import dev.terrace.studio.sheet.TileSheet;
import dev.terrace.world.tile.Traits;
import java.util.function.IntFunction;

/**
 * The 16 tiles in which a material covers some corners of a cell. The outline depends only on the corners and on noise
 * that repeats with each tile, so neighbours always meet.
 *
 * @param wobblePx how far the outline strays
 * @param wavelengthPx how quickly it strays
 */
record CornerSet(String name, Traits traits, double wobblePx, int wavelengthPx) {
    /** The colour of a pixel that is {@code depthPx} inside the material; negative is outside. */
    @FunctionalInterface
    interface Rim {
        int at(int x, int y, double depthPx);
    }

    void addTo(TileSheet tiles, Rim rim) {
        addTo(tiles, mask -> FrameStrip.still(paint(mask, rim)));
    }

    void addAnimatedTo(TileSheet tiles, int frames, int frameMs, IntFunction<Rim> rim) {
        addTo(tiles, mask -> FrameStrip.animated(frames, frameMs, frame -> paint(mask, rim.apply(frame))));
    }

    private void addTo(TileSheet tiles, IntFunction<FrameStrip> picture) {
        tiles.invisible(corner(name, 0), Traits.NONE);
        for (int mask = 1; mask <= ALL; mask++) {
            // One corner is too little to change what a cell is made of.
            tiles.flat(corner(name, mask), Integer.bitCount(mask) > 1 ? traits : Traits.NONE, picture.apply(mask));
        }
    }

    private PixelCanvas paint(int mask, Rim rim) {
        TileNoise noise = new TileNoise(name.hashCode());
        return PixelCanvas.tile().fill((x, y) -> {
            double u = (x + 0.5) / 32;
            double v = (y + 0.5) / 32;
            double cover = ((mask & NORTH_WEST) == 0 ? 0 : (1 - u) * (1 - v))
                    + ((mask & NORTH_EAST) == 0 ? 0 : u * (1 - v))
                    + ((mask & SOUTH_EAST) == 0 ? 0 : u * v)
                    + ((mask & SOUTH_WEST) == 0 ? 0 : (1 - u) * v);
            double wobble = (noise.smooth(x, y, wavelengthPx, wavelengthPx) - 0.5) * 2 * wobblePx;
            return rim.at(x, y, (cover - 0.5) * 32 + wobble);
        });
    }
}
