package dev.terrace.studio.games;

import static dev.terrace.studio.paint.ColourRamp.BLUE;
import static dev.terrace.studio.paint.ColourRamp.CLEAR;
import static dev.terrace.studio.paint.ColourRamp.FIRE;
import static dev.terrace.studio.paint.ColourRamp.GOLD;
import static dev.terrace.studio.paint.ColourRamp.INK;
import static dev.terrace.studio.paint.ColourRamp.IVORY;
import static dev.terrace.studio.paint.ColourRamp.RED;
import static dev.terrace.studio.paint.ColourRamp.SAND;
import static dev.terrace.studio.paint.ColourRamp.STONE;
import static dev.terrace.studio.paint.ColourRamp.SURF;
import static dev.terrace.studio.paint.ColourRamp.WOOD;

import dev.terrace.studio.paint.ColourRamp;
import dev.terrace.studio.paint.PixelCanvas;
import dev.terrace.studio.sheet.FrameStrip;
import java.util.Map;

/** The buildings, walls, goods and effects of the siege game. */
final class SiegeScenery {
    /** The game lets only its defenders stand on this terrain. */
    private static final String WALKWAY = "{ \"terrain\": \"cloud\" }";

    private static final String PICTURE_ONLY = "{ \"floor\": false }";

    private SiegeScenery() {}

    static void addTo(GameMedia media) {
        media.sprite("keep", new DrawnSheet().animation("idle", FrameStrip.animated(4, 180, SiegeScenery::keep)));
        media.sprite("ruin", new DrawnSheet().animation("idle", FrameStrip.animated(3, 140, SiegeScenery::ruin)));
        addTile(media, "house", house(), "{ \"solid\": true }");
        addTile(media, "ship", ship(), PICTURE_ONLY);

        addTile(media, "wall", parapets(walkway()), WALKWAY);
        addTile(media, "wall-ns", parapets(walkway()).transposed(), WALKWAY);
        addTile(media, "wall-end", parapets(parapets(walkway()).transposed()), WALKWAY);
        addTile(media, "wall-face", wallFace(), PICTURE_ONLY);
        addTile(media, "wall-line", wallLine(), PICTURE_ONLY);
        addTile(media, "cracks", cracks(), PICTURE_ONLY);

        Map.of("wood", wood(), "stone", stone(), "ore", ore()).forEach((name, icon) -> {
            media.picture(name, icon);
            addTile(media, name + "-site", signboard(icon), PICTURE_ONLY);
        });

        media.picture(
                "arrow",
                new PixelCanvas(18, 5)
                        .rect(1, 2, 14, 1, WOOD.at(5))
                        .rect(1, 1, 3, 3, IVORY.at(5))
                        .rect(14, 1, 2, 3, STONE.at(5))
                        .dot(16, 2, STONE.at(5))
                        .outlined(INK));
        media.sprite("dust", new DrawnSheet().animation("idle", FrameStrip.animated(5, 70, SiegeScenery::dust)));
        media.sprite("marker", new DrawnSheet().animation("idle", FrameStrip.animated(5, 80, SiegeScenery::marker)));
    }

    private static void addTile(GameMedia media, String name, PixelCanvas picture, String traits) {
        media.sprite(name, new DrawnSheet().option("tile", traits).animation("idle", FrameStrip.still(picture)));
    }

    private static PixelCanvas.Shader bricks(int shade) {
        return (x, y) -> {
            int along = x + y / 5 % 2 * 4;
            boolean mortar = y % 5 == 4 || along % 8 == 7;
            boolean lit = y % 5 == 0 && (along / 8 + y / 5) % 3 != 0;
            return STONE.at(shade + (mortar ? -1 : lit ? 1 : 0));
        };
    }

    /** A roof that narrows from its eaves to a ridge of the given width. */
    private static PixelCanvas roof(int width, int height, int ridge, ColourRamp ramp) {
        return new PixelCanvas(width, height).fill((x, y) -> {
            double half = (ridge + (width - ridge) * (y + 1.0) / height) / 2;
            double across = (x + 0.5 - width / 2.0) / half;
            return Math.abs(across) > 1 ? CLEAR : ramp.near(3 - across - (y % 4 == 3 ? 1 : 0));
        });
    }

    private static PixelCanvas keep(int frame) {
        PixelCanvas canvas = new PixelCanvas(96, 120)
                .fill(28, 42, 40, 40, bricks(4))
                .rect(62, 42, 6, 40, ColourRamp.shadow(70))
                .draw(roof(48, 26, 2, BLUE), 24, 18)
                .rect(47, 2, 2, 17, WOOD.at(2))
                .fill(49, 1, 16, 11, (x, y) -> {
                    int row = y - (x / 4 + frame) % 4 / 2;
                    return row < 1 || row > 8 - x / 6 ? CLEAR : GOLD.at(row < 5 ? 4 : 3);
                })
                .fill(14, 78, 68, 38, bricks(3))
                .rect(14, 70, 68, 8, STONE.at(2));
        for (int x = 23; x < 72; x += 11) {
            canvas.slab(x, 72, 7, 8, STONE, 4);
        }
        for (int x : new int[] {2, 72}) {
            canvas.fill(x, 66, 22, 51, bricks(4))
                    .rect(x + 17, 66, 5, 51, ColourRamp.shadow(70))
                    .draw(roof(24, 24, 2, BLUE), x - 1, 44)
                    .column(x + 6, 90, 9, 16, BLUE, 3)
                    .rect(x + 10, 93, 1, 9, GOLD.at(4))
                    .rect(x + 8, 96, 5, 1, GOLD.at(4));
            window(canvas, x + 8, 74);
        }
        window(canvas, 36, 52);
        window(canvas, 53, 52);
        return canvas.oval(35, 87, 26, 24, STONE.at(5))
                .rect(35, 99, 26, 17, STONE.at(5))
                .oval(38, 90, 20, 20, WOOD.at(1))
                .fill(38, 98, 20, 18, (x, y) -> y % 9 == 3 ? STONE.at(1) : WOOD.at(x % 5 == 4 ? 1 : 3))
                .outlined(INK)
                .grounded(96, 14);
    }

    private static void window(PixelCanvas canvas, int x, int y) {
        canvas.rect(x, y, 6, 9, WOOD.at(0)).rect(x + 1, y + 1, 4, 7, GOLD.at(4)).rect(x + 1, y + 4, 4, 1, WOOD.at(1));
    }

    private static PixelCanvas ruin(int frame) {
        PixelCanvas standing = keep(0);
        PixelCanvas canvas = new PixelCanvas(96, 120);
        for (int i = 0; i < 5; i++) {
            int height = 22 + (i + frame) % 3 * 7;
            canvas.oval(12 + 15 * i, 104 - height, 14, height, FIRE.at(2))
                    .oval(15 + 15 * i, 110 - height, 8, height - 6, FIRE.at(4));
        }
        canvas.fill((x, y) -> y > 84 + x / 8 * 7 % 5 * 5 ? standing.get(x, y) : CLEAR);
        for (int i = 0; i < 8; i++) {
            canvas.ball(3 + 11 * i, 106 + i * 3 % 5, 12, 9, STONE, 3);
        }
        return canvas.outlined(INK);
    }

    private static PixelCanvas house() {
        PixelCanvas canvas = new PixelCanvas(46, 54)
                .fill(5, 28, 36, 23, (x, y) -> x < 2 || x > 33 || y > 20 ? WOOD.at(2) : IVORY.at(y < 3 ? 1 : 4))
                .slab(11, 36, 9, 15, WOOD, 3)
                .slab(30, 2, 6, 10, STONE, 3)
                .draw(roof(44, 23, 26, RED), 1, 7);
        window(canvas, 27, 35);
        return canvas.outlined(INK).grounded(46, 9);
    }

    private static PixelCanvas ship() {
        PixelCanvas canvas = new PixelCanvas(72, 64)
                .fill(4, 44, 64, 16, (x, y) -> {
                    double across = (x - 31.5) / 32;
                    return y > 16 * (1 - across * across * across * across) ? CLEAR : WOOD.at(y % 4 == 3 ? 1 : 3);
                })
                .line(4, 45, 2, 33, 3, WOOD.at(3))
                .line(64, 45, 66, 30, 3, WOOD.at(2))
                .ball(62, 26, 9, 6, RED, 3)
                .rect(35, 2, 2, 42, WOOD.at(2))
                .fill(18, 8, 36, 27, (x, y) -> x / 6 % 2 == 0 ? RED.at(3 - y / 20) : IVORY.at(4 - y / 20))
                .rect(16, 6, 40, 2, WOOD.at(3));
        for (int i = 0; i < 5; i++) {
            canvas.ball(13 + 10 * i, 43, 7, 7, i % 2 == 0 ? RED : GOLD, 3);
        }
        return new PixelCanvas(72, 64).oval(4, 54, 64, 10, SURF.at(4)).draw(canvas.outlined(INK), 0, 0);
    }

    private static PixelCanvas walkway() {
        return PixelCanvas.tile().fill((x, y) -> STONE.at(x % 8 == 7 || y % 8 == 7 ? 2 : 3));
    }

    /** Adds battlements along the top and the bottom. */
    private static PixelCanvas parapets(PixelCanvas canvas) {
        for (int y : new int[] {0, 24}) {
            canvas.rect(0, y, 32, 8, STONE.at(0)).rect(0, y + 2, 32, 4, STONE.at(2));
            for (int x = 3; x < 32; x += 16) {
                canvas.rect(x - 1, y, 12, 8, STONE.at(0)).slab(x, y + 1, 10, 6, STONE, 5);
            }
        }
        return canvas;
    }

    /** Lies in the cell to the south of a wall. */
    private static PixelCanvas wallFace() {
        return PixelCanvas.tile()
                .fill(0, 0, 32, 15, bricks(2))
                .rect(0, 14, 32, 1, INK)
                .rect(0, 15, 32, 4, ColourRamp.shadow(72));
    }

    private static PixelCanvas wallLine() {
        return PixelCanvas.tile().fill(3, 3, 26, 26, (x, y) -> {
            boolean edge = Math.min(x, y) < 2 || Math.max(x, y) > 23;
            boolean dash = x / 2 % 4 != 2 && y / 2 % 4 != 2;
            return ColourRamp.withAlpha(GOLD.at(5), edge && dash ? 200 : 36);
        });
    }

    private static PixelCanvas cracks() {
        return PixelCanvas.tile()
                .line(12, 1, 16, 10, 2, INK)
                .line(16, 10, 11, 17, 2, INK)
                .line(11, 17, 17, 29, 2, INK)
                .line(16, 10, 26, 14, 1, INK)
                .line(11, 17, 3, 21, 1, INK);
    }

    private static PixelCanvas wood() {
        PixelCanvas canvas = new PixelCanvas(16, 16);
        for (int[] log : new int[][] {{1, 8}, {8, 8}, {4, 2}}) {
            canvas.oval(log[0], log[1], 7, 7, WOOD.at(2))
                    .oval(log[0] + 1, log[1] + 1, 5, 5, WOOD.at(5))
                    .dot(log[0] + 3, log[1] + 3, WOOD.at(3));
        }
        return canvas.outlined(INK);
    }

    private static PixelCanvas stone() {
        return new PixelCanvas(16, 16)
                .slab(1, 8, 7, 6, STONE, 4)
                .slab(8, 8, 7, 6, STONE, 3)
                .slab(4, 2, 8, 6, STONE, 4)
                .outlined(INK);
    }

    private static PixelCanvas ore() {
        return new PixelCanvas(16, 16)
                .ball(4, 2, 9, 9, GOLD, 4)
                .ball(1, 7, 8, 8, GOLD, 4)
                .ball(8, 8, 7, 7, GOLD, 4)
                .outlined(INK);
    }

    private static PixelCanvas signboard(PixelCanvas icon) {
        return new PixelCanvas(32, 44)
                .column(14, 22, 4, 19, WOOD, 3)
                .slab(4, 2, 24, 22, WOOD, 3)
                .rect(6, 4, 20, 18, IVORY.at(4))
                .draw(icon, 8, 5)
                .outlined(INK)
                .grounded(16, 6);
    }

    private static PixelCanvas dust(int frame) {
        PixelCanvas canvas = new PixelCanvas(40, 40);
        int size = 14 - 2 * frame;
        for (int i = 0; i < 6; i++) {
            int x = 20 + (int) Math.round((4 + 3 * frame) * StrictMath.cos(i * Math.PI / 3));
            int y = 20 + (int) Math.round((4 + 2 * frame) * StrictMath.sin(i * Math.PI / 3)) - frame;
            canvas.oval(x - size / 2, y - size / 2, size, size, ColourRamp.withAlpha(SAND.at(5), 220 - 35 * frame));
        }
        return canvas;
    }

    private static PixelCanvas marker(int frame) {
        double radius = 14 - 2.5 * frame;
        return PixelCanvas.tile()
                .fill((x, y) -> Math.abs(StrictMath.hypot(x - 15.5, y - 15.5) - radius) < 1.2 ? GOLD.at(5) : CLEAR);
    }
}
