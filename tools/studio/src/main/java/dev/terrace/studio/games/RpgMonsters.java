package dev.terrace.studio.games;

import static dev.terrace.studio.paint.ColourRamp.FIRE;
import static dev.terrace.studio.paint.ColourRamp.GOLD;
import static dev.terrace.studio.paint.ColourRamp.INK;
import static dev.terrace.studio.paint.ColourRamp.IVORY;
import static dev.terrace.studio.paint.ColourRamp.PURPLE;
import static dev.terrace.studio.paint.ColourRamp.RED;
import static dev.terrace.studio.paint.ColourRamp.STONE;
import static dev.terrace.studio.paint.ColourRamp.TEAL;
import static dev.terrace.studio.paint.ColourRamp.WOOD;

import dev.terrace.studio.paint.PixelCanvas;
import dev.terrace.studio.sheet.FrameStrip;
import java.util.function.IntFunction;

/** The monsters of the role-playing game. Each faces right, and is mirrored for the left. */
final class RpgMonsters {
    private static final int FRAMES = 4;
    private static final int[] SWING = {0, 1, 0, -1};

    private RpgMonsters() {}

    static void addTo(GameMedia media) {
        media.sprite("slime", monster(RpgMonsters::slime, 170, true));
        media.sprite("bat", monster(RpgMonsters::bat, 90, true));
        media.sprite("wolf", monster(RpgMonsters::wolf, 100, false));
        media.sprite("skeleton", monster(RpgMonsters::skeleton, 140, false));
        media.sprite("bone-king", monster(RpgMonsters::boneKing, 160, false));
    }

    /** A monster that is restless also moves while it stays in one place. */
    private static DrawnSheet monster(IntFunction<PixelCanvas> pose, int frameMs, boolean restless) {
        PixelCanvas rest = pose.apply(0);
        return new DrawnSheet()
                .animation("idle-right", FrameStrip.animated(restless ? FRAMES : 1, frameMs, pose))
                .animation("walk-right", FrameStrip.animated(FRAMES, frameMs, pose))
                .animation(
                        "attack-right",
                        FrameStrip.animated(3, 70, frame -> shifted(pose.apply(frame), frame == 1 ? 4 : 2)))
                .animation("hurt-right", FrameStrip.animated(1, 110, frame -> shifted(whitened(rest), -2)));
    }

    private static PixelCanvas shifted(PixelCanvas pose, int right) {
        return new PixelCanvas(pose.width(), pose.height()).draw(pose, right, 0);
    }

    private static PixelCanvas whitened(PixelCanvas pose) {
        return new PixelCanvas(pose.width(), pose.height())
                .fill((x, y) -> pose.get(x, y) >>> 24 == 255 ? IVORY.at(5) : pose.get(x, y));
    }

    private static PixelCanvas slime(int frame) {
        int width = 24 + 2 * SWING[frame];
        int height = 19 - 2 * SWING[frame];
        int left = 18 - width / 2;
        int top = 28 - height;
        return new PixelCanvas(36, 32)
                .ball(left, top + height - 9, width, 9, TEAL, 3)
                .ball(left + 1, top, width - 2, height, TEAL, 4)
                .oval(left + 5, top + 3, 5, 3, IVORY.at(5))
                .stencil(16, top + 7, "we...we\nee...ee\nee...ee\n.......\n..eee..", "ew", INK, IVORY.at(5))
                .outlined(TEAL.at(0))
                .grounded(26, 8);
    }

    private static PixelCanvas bat(int frame) {
        PixelCanvas wing = new PixelCanvas(44, 32);
        int rise = 2 + 6 * SWING[frame];
        for (int i = 0; i < 15; i++) {
            int top = 13 - rise * i / 14 - i * (14 - i) / 14;
            int depth = 8 - i / 4 - (i % 5 == 4 ? 0 : i % 5 == 1 || i % 5 == 2 ? 2 : 1);
            boolean rib = i % 5 == 4;
            wing.fill(18 - i, top, 1, depth, (x, y) -> PURPLE.at(y == 0 ? 4 : rib ? 1 : 2));
        }
        return wing.draw(wing.mirrored(), 0, 0)
                .ball(17, 10, 10, 13, PURPLE, 3)
                .stencil(18, 7, "p......p\npp....pp\npp....pp\npp....pp", "p", PURPLE.at(3))
                .stencil(19, 13, "rr..rr\n.r..r.\n......\n.w..w.", "rw", FIRE.at(4), IVORY.at(5))
                .outlined(INK);
    }

    private static PixelCanvas wolf(int frame) {
        int stride = 3 * SWING[frame];
        return new PixelCanvas(48, 34)
                .line(16, 20, 15 - stride, 28, 2, STONE.at(1))
                .line(29, 20, 30 + stride, 28, 2, STONE.at(1))
                .line(11, 14, 5, 17 + SWING[frame], 3, STONE.at(3))
                .ball(10, 11, 22, 12, STONE, 3)
                .line(12, 19, 12 + stride, 28, 3, STONE.at(2))
                .line(26, 19, 26 - stride, 28, 3, STONE.at(2))
                .ball(24, 9, 11, 14, STONE, 4)
                .ball(28, 6, 11, 10, STONE, 3)
                .rect(36, 11, 6, 4, STONE.at(4))
                .stencil(29, 2, "s...s.\nss..ss\nss..ss\nsss.ss\nssssss", "s", STONE.at(2))
                .stencil(
                        34,
                        9,
                        "yr......\n........\n......ee\n........\n..eeeee.\n...w.w..",
                        "yrew",
                        FIRE.at(4),
                        FIRE.at(2),
                        INK,
                        IVORY.at(5))
                .outlined(INK)
                .grounded(30, 7);
    }

    private static PixelCanvas skeleton(int frame) {
        return bones(new PixelCanvas(36, 42), 18, 4, frame)
                .line(26, 25 + SWING[frame], 29, 13 + SWING[frame], 2, STONE.at(4))
                .rect(24, 24 + SWING[frame], 6, 2, WOOD.at(2))
                .outlined(INK)
                .grounded(20, 7);
    }

    private static PixelCanvas boneKing(int frame) {
        PixelCanvas canvas = new PixelCanvas(52, 58);
        for (int y = 0; y < 27; y++) {
            canvas.column(15 - y / 5 + SWING[frame] * y / 20, 27 + y, 22 + 2 * (y / 5), 1, RED, 2);
        }
        canvas.ball(11, 24, 12, 8, GOLD, 3).ball(29, 24, 12, 8, GOLD, 3).rect(21, 29, 10, 24, PURPLE.at(0));
        return bones(canvas, 26, 20, frame)
                .ball(17, 13, 18, 15, IVORY, 5)
                .stencil(20, 19, """
                        eeee....eeee
                        effe....effe
                        .efe....efe.
                        .....ee.....
                        ............
                        ..wewewewe..
                        ..wewewewe..
                        ..wwwwwwww..""", "efw", INK, FIRE.at(3), IVORY.at(4))
                .draw(RpgItems.crown(), 14, -1)
                .line(43, 14 + SWING[frame], 42, 52, 2, WOOD.at(2))
                .ball(40, 8 + SWING[frame], 8, 8, PURPLE, 4)
                .outlined(INK)
                .grounded(36, 9);
    }

    /** Draws a skeleton, from the middle of the top of its skull. */
    private static PixelCanvas bones(PixelCanvas canvas, int x, int y, int frame) {
        int stride = 2 * SWING[frame];
        return canvas.line(x - 3, y + 24, x - 4 + stride, y + 33, 2, IVORY.at(2))
                .line(x + 1, y + 24, x + 2 - stride, y + 33, 2, IVORY.at(4))
                .line(x - 6, y + 14, x - 9, y + 22 - SWING[frame], 2, IVORY.at(2))
                .line(x + 4, y + 14, x + 7, y + 21 + SWING[frame], 2, IVORY.at(4))
                .fill(x - 4, y + 14, 8, 7, (column, row) -> row % 2 == 0 ? IVORY.at(4) : STONE.at(0))
                .rect(x - 1, y + 12, 2, 11, IVORY.at(3))
                .slab(x - 4, y + 22, 8, 3, IVORY, 3)
                .ball(x - 7, y, 14, 12, IVORY, 5)
                .stencil(
                        x - 3,
                        y + 5,
                        "eee..eee\nere..ere\n...ee...\n........\n.wewewe.\n.wwwwww.\n.wwwwww.",
                        "erw",
                        INK,
                        FIRE.at(2),
                        IVORY.at(4));
    }
}
