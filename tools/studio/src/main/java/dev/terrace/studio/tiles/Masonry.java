package dev.terrace.studio.tiles;

import static dev.terrace.studio.paint.ColourRamp.*;

import dev.terrace.studio.paint.ColourRamp;
import dev.terrace.studio.paint.PixelCanvas;
import dev.terrace.studio.paint.TileNoise;

/** Patterns that floors and walls share. */
final class Masonry {
    private Masonry() {}

    /** Staggered courses of blocks. The block's width must divide 32. */
    static PixelCanvas.Shader blocks(ColourRamp ramp, int shade, int width, int height) {
        TileNoise noise = new TileNoise(width + height);
        return (x, y) -> {
            int row = y / height;
            int along = (x + row % 2 * width / 2) % 32;
            int u = along % width;
            int v = y % height;
            if (u == width - 1 || v == height - 1) {
                return ramp.at(shade - 2 + (noise.at(x / 2, y / 2) < 0.3 ? 1 : 0));
            }
            int tone = shade - (noise.at(along / width, row) < 0.3 ? 1 : 0);
            boolean lit = (v == 0 && u < width - 3) || (u == 0 && v < height / 2);
            return ramp.at(tone + (lit ? 1 : noise.at(x / 2, y) < 0.05 ? -1 : 0));
        };
    }

    /** Boards that run from west to east. */
    static PixelCanvas.Shader boards(int shade) {
        TileNoise noise = new TileNoise(80);
        return (x, y) -> {
            int row = y / 8;
            int along = (x + row * 13) % 32;
            if (y % 8 == 7) {
                return WOOD.at(shade - 1);
            }
            if (row % 2 == 0 && (along == 0 || (along == 2 && y % 4 == 1))) {
                return WOOD.at(shade - 1);
            }
            boolean grain = y % 2 == 0 && noise.at((x + y * 5) % 32 / 8, y) < 0.4;
            return grain ? ColourRamp.between(WOOD.at(shade), WOOD.at(shade + (y % 8 == 0 ? 1 : -1))) : WOOD.at(shade);
        };
    }
}
