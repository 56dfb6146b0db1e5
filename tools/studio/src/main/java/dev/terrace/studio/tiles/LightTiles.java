package dev.terrace.studio.tiles;

import static dev.terrace.studio.paint.ColourRamp.*;
import static dev.terrace.studio.sheet.TileSheet.SOLID;

import dev.terrace.studio.paint.PixelCanvas;
import dev.terrace.studio.sheet.FrameStrip;
import dev.terrace.studio.sheet.TileSheet;

/** Draws the tiles that give light. */
public final class LightTiles {
    private static final int FRAMES = 6;

    private LightTiles() {}

    public static void addTo(TileSheet tiles) {
        tiles.upright("torch", SOLID.withLight(6), FrameStrip.animated(FRAMES, 110, LightTiles::torch));
        tiles.upright("hearth", SOLID.withLight(5), FrameStrip.animated(FRAMES, 110, LightTiles::hearth));
        tiles.upright("lamp", SOLID.withLight(5), lamp());
        tiles.upright("shrine", SOLID.withLight(4), FrameStrip.animated(FRAMES, 180, LightTiles::shrine));
    }

    /** A flame of 14 x 18 pixels. */
    private static PixelCanvas.Shader flame(int frame) {
        return (x, y) -> {
            double up = 1 - y / 17.0;
            double sway = 2.2 * up * StrictMath.sin(2 * Math.PI * ((double) frame / FRAMES - up));
            double half = 13 * Math.sqrt(up + 0.06) * (1 - up - frame % 3 * 0.05);
            double heat = half - Math.abs(x - 6.5 - sway);
            return heat < 0 ? CLEAR : FIRE.near(2.2 + 0.75 * heat);
        };
    }

    private static PixelCanvas glow(PixelCanvas canvas, int centreX, int centreY, int radius, int colour) {
        PixelCanvas result = new PixelCanvas(canvas.width(), canvas.height());
        for (int r = radius; r > 6; r -= 4) {
            result.oval(centreX - r, centreY - r, 2 * r, 2 * r, withAlpha(colour, 30));
        }
        return result.draw(canvas, 0, 0);
    }

    private static PixelCanvas torch(int frame) {
        PixelCanvas canvas = new PixelCanvas(32, 50)
                .column(14, 24, 4, 19, WOOD, 3)
                .column(11, 42, 10, 3, STONE, 2)
                .column(12, 23, 8, 3, STONE, 2)
                .column(10, 20, 12, 3, STONE, 3)
                .outlined(INK)
                .fill(9, 3, 14, 18, flame(frame));
        return glow(canvas, 16, 15, 14 + frame % 2, FIRE.at(4)).grounded(18, 8);
    }

    private static PixelCanvas hearth(int frame) {
        return new PixelCanvas(36, 48)
                .fill(7, 1, 22, 14, Masonry.blocks(STONE, 3, 8, 5))
                .fill(2, 16, 32, 27, Masonry.blocks(STONE, 3, 8, 5))
                .slab(1, 13, 34, 4, WOOD, 3)
                .oval(8, 20, 20, 14, FIRE.at(0))
                .rect(8, 27, 20, 16, FIRE.at(0))
                .fill(11, 23, 14, 18, flame(frame))
                .slab(10, 40, 16, 3, WOOD, 2)
                .outlined(INK)
                .grounded(36, 10);
    }

    private static PixelCanvas lamp() {
        PixelCanvas canvas = new PixelCanvas(32, 60)
                .column(15, 20, 3, 32, STONE, 2)
                .column(13, 48, 7, 7, STONE, 2)
                .rect(12, 10, 9, 10, STONE.at(0))
                .ball(12, 10, 9, 10, GOLD, 5)
                .rect(16, 10, 1, 10, GOLD.at(2))
                .column(12, 19, 9, 2, STONE, 2)
                .column(10, 8, 13, 3, STONE, 2)
                .column(14, 5, 5, 3, STONE, 2)
                .outlined(INK);
        return glow(canvas, 16, 15, 13, GOLD.at(5)).grounded(16, 8);
    }

    private static PixelCanvas shrine(int frame) {
        int bob = new int[] {0, 1, 2, 2, 1, 0}[frame];
        PixelCanvas wings = new PixelCanvas(56, 68);
        for (int feather = 0; feather < 4; feather++) {
            wings.line(22, 38, 4 + 3 * feather, 19 + 5 * feather, 4, GOLD.at(2))
                    .line(22, 37, 4 + 3 * feather, 18 + 5 * feather, 3, GOLD.at(4));
        }
        PixelCanvas canvas = wings.draw(wings.mirrored(), 0, 0)
                .slab(11, 56, 34, 7, IVORY, 3)
                .slab(15, 51, 26, 6, IVORY, 4)
                .column(21, 39, 14, 13, IVORY, 5)
                .rect(21, 43, 14, 2, TEAL.at(3))
                .slab(18, 36, 20, 4, IVORY, 4)
                .fill(21, 7 + bob, 14, 24, (x, y) -> {
                    double half = y < 9 ? 0.8 * (y + 1) : 0.5 * (24 - y);
                    return Math.abs(x - 6.5) > half
                            ? CLEAR
                            : SURF.at((x < 7 ? 3 : 1) + (y < 9 ? 2 : 0) - (x < 4 ? 1 : 0));
                })
                .outlined(BLUE.at(1));
        for (int spark = 0; spark < 3; spark++) {
            int y = 18 - (frame + 2 * spark) % FRAMES * 3;
            canvas.stencil(new int[] {14, 38, 35}[spark], y, ".l.\nlll\n.l.", "l", SURF.at(5));
        }
        return glow(canvas, 28, 19, 17 + bob, SURF.at(4)).grounded(44, 14);
    }
}
