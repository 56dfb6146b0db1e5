package dev.terrace.studio.games;

import static dev.terrace.studio.paint.ColourRamp.BLUE;
import static dev.terrace.studio.paint.ColourRamp.DIRT;
import static dev.terrace.studio.paint.ColourRamp.GOLD;
import static dev.terrace.studio.paint.ColourRamp.INK;
import static dev.terrace.studio.paint.ColourRamp.IVORY;
import static dev.terrace.studio.paint.ColourRamp.RED;
import static dev.terrace.studio.paint.ColourRamp.STONE;
import static dev.terrace.studio.paint.ColourRamp.TEAL;
import static dev.terrace.studio.paint.ColourRamp.WOOD;

import dev.terrace.studio.paint.ColourRamp;
import dev.terrace.studio.paint.PixelCanvas;
import dev.terrace.studio.sheet.FrameStrip;
import java.util.Map;

/** The icons of the role-playing game's items, and its arrow, loot and effects. */
final class RpgItems {
    private static final int ICON_SIDE = 24;

    private RpgItems() {}

    static void addTo(GameMedia media) {
        Map.of(
                        "gold",
                        coin(icon(), 4, 4, 16),
                        "potion",
                        potion(),
                        "feather",
                        feather(),
                        "longbow",
                        longbow(),
                        "jelly",
                        jelly(),
                        "fang",
                        fang(),
                        "key",
                        key(),
                        "crown",
                        crown(),
                        "arrow",
                        arrow())
                .forEach((name, picture) -> media.picture(name, picture.outlined(INK)));
        media.sprite("loot", new DrawnSheet().animation("idle", FrameStrip.animated(4, 160, RpgItems::loot)));
        media.sprite("puff", new DrawnSheet().animation("idle", FrameStrip.animated(6, 60, RpgItems::puff)));
    }

    static PixelCanvas crown() {
        PixelCanvas crown = icon();
        for (int x = 0; x < 19; x++) {
            int dip = 2 * Math.min(x % 6, 6 - x % 6);
            crown.rect(3 + x, 5 + dip, 1, 10 - dip, GOLD.at(x < 12 ? 4 : 3));
        }
        return crown.slab(3, 14, 19, 4, GOLD, 3).ball(10, 12, 5, 5, RED, 3);
    }

    private static PixelCanvas icon() {
        return new PixelCanvas(ICON_SIDE, ICON_SIDE);
    }

    private static PixelCanvas coin(PixelCanvas canvas, int left, int top, int side) {
        return canvas.oval(left, top, side, side, GOLD.at(2))
                .ball(left, top, side - 1, side - 1, GOLD, 4)
                .rect(left + side / 2 - 1, top + side / 4, side / 7, side / 2, GOLD.at(2));
    }

    private static PixelCanvas potion() {
        return icon().column(9, 4, 6, 6, BLUE, 5)
                .oval(4, 8, 16, 14, BLUE.at(5))
                .ball(5, 10, 14, 11, RED, 3)
                .slab(9, 2, 6, 3, WOOD, 3)
                .rect(8, 12, 2, 3, IVORY.at(5));
    }

    private static PixelCanvas feather() {
        PixelCanvas feather = icon();
        for (int i = 0; i < 10; i++) {
            int side = 7 - Math.abs(i - 4) / 2;
            feather.oval(6 + i, 11 - i, side, side, i % 3 == 0 ? BLUE.at(5) : IVORY.at(5));
        }
        return feather.line(3, 20, 17, 5, 1, GOLD.at(2));
    }

    private static PixelCanvas longbow() {
        PixelCanvas bow = icon().line(7, 2, 7, 21, 1, IVORY.at(4));
        for (int y = 0; y < 20; y++) {
            bow.column(7 + y * (19 - y) / 10, 2 + y, 3, 1, Math.abs(2 * y - 19) < 5 ? RED : WOOD, 4);
        }
        return bow;
    }

    private static PixelCanvas jelly() {
        return icon().ball(3, 13, 18, 7, TEAL, 3).ball(6, 6, 12, 13, TEAL, 4).rect(9, 9, 2, 2, IVORY.at(5));
    }

    private static PixelCanvas fang() {
        PixelCanvas fang = icon();
        for (int y = 0; y < 18; y++) {
            fang.column(6 + y * y / 30, 3 + y, 9 - y * 8 / 17, 1, IVORY, y < 3 ? 2 : 5);
        }
        return fang;
    }

    private static PixelCanvas key() {
        return icon().oval(
                        2,
                        7,
                        10,
                        10,
                        (x, y) -> Math.abs(2 * x - 9) + Math.abs(2 * y - 9) < 5
                                ? ColourRamp.CLEAR
                                : GOLD.at(y < 5 ? 4 : 3))
                .slab(11, 10, 11, 3, GOLD, 3)
                .rect(16, 13, 2, 3, GOLD.at(3))
                .rect(20, 13, 2, 4, GOLD.at(3));
    }

    private static PixelCanvas arrow() {
        return new PixelCanvas(26, 7)
                .rect(3, 3, 19, 1, WOOD.at(5))
                .stencil(1, 1, "rrr..\n.rrrr\n.....\n.rrrr\nrrr..", "r", RED.at(4))
                .stencil(20, 1, "s....\nsss..\nsssss\nsss..\ns....", "s", STONE.at(5));
    }

    private static PixelCanvas loot(int frame) {
        PixelCanvas heap = PixelCanvas.tile()
                .ball(6, 12, 15, 15, DIRT, 3)
                .slab(10, 8, 7, 4, DIRT, 4)
                .rect(10, 12, 7, 1, RED.at(2));
        coin(heap, 19, 17, 8);
        return coin(heap, 14, 21, 8)
                .outlined(INK)
                .stencil(
                        22 - frame,
                        10 + 2 * frame,
                        frame % 2 == 0 ? "..w..\n..w..\nwwwww\n..w..\n..w.." : "",
                        "w",
                        GOLD.at(5));
    }

    private static PixelCanvas puff(int frame) {
        PixelCanvas puff = new PixelCanvas(48, 48);
        int side = 14 - 2 * frame;
        for (int i = 0; i < 7; i++) {
            double angle = 2 * Math.PI * i / 7;
            int x = (int) (StrictMath.cos(angle) * (5 + 3 * frame));
            int y = (int) (StrictMath.sin(angle) * (4 + 2 * frame));
            puff.ball(24 + x - side / 2, 22 + y - frame - side / 2, side, side, IVORY, 5);
        }
        return puff;
    }
}
