package dev.terrace.studio.games;

import static dev.terrace.studio.paint.ColourRamp.BLUE;
import static dev.terrace.studio.paint.ColourRamp.FIRE;
import static dev.terrace.studio.paint.ColourRamp.GOLD;
import static dev.terrace.studio.paint.ColourRamp.INK;
import static dev.terrace.studio.paint.ColourRamp.IVORY;
import static dev.terrace.studio.paint.ColourRamp.PURPLE;
import static dev.terrace.studio.paint.ColourRamp.RED;
import static dev.terrace.studio.paint.ColourRamp.STONE;
import static dev.terrace.studio.paint.ColourRamp.TEAL;
import static dev.terrace.studio.paint.ColourRamp.WOOD;

import dev.terrace.studio.actors.Head;
import dev.terrace.studio.actors.Head.Wear;
import dev.terrace.studio.actors.PersonSprite;
import dev.terrace.studio.actors.PersonSprite.Outfit;
import dev.terrace.studio.paint.ColourRamp;
import dev.terrace.studio.paint.PixelCanvas;
import dev.terrace.studio.sheet.FrameStrip;
import dev.terrace.studio.sheet.SpriteArt.Facing;
import java.util.Locale;

/** The defenders and the raiders of the siege game. Each is a figure that holds a weapon or a tool. */
final class SiegeUnits {
    private static final int WIDTH = 46;
    private static final int HEIGHT = 40;
    private static final int HAND_Y = 28;

    /** How far a weapon leans forward in each frame of an attack, in degrees. */
    private static final int[] SWING = {-25, 45, 95, 60};

    private enum Weapon {
        PICK,
        BOW,
        SWORD,
        AXE
    }

    private SiegeUnits() {}

    static void addTo(GameMedia media) {
        media.sprite("worker", person(new Head(4, WOOD, 2, Wear.STRAW_HAT), BLUE, Outfit.TUNIC, Weapon.PICK));
        media.sprite("archer", person(new Head(4, GOLD, 3, Wear.LONG_HAIR), TEAL, Outfit.CLOAK, Weapon.BOW));
        media.sprite("soldier", person(new Head(3, WOOD, 2, Wear.HELMET), BLUE, Outfit.TUNIC, Weapon.SWORD));
        media.sprite("raider", person(new Head(3, FIRE, 3, Wear.BEARD), RED, Outfit.TUNIC, Weapon.AXE));
        media.sprite(
                "ogre",
                new DrawnSheet()
                        .animation("idle-right", FrameStrip.still(ogre(0, 20)))
                        .animation("walk-right", FrameStrip.animated(4, 200, i -> ogre(i % 2 * (2 - i), 20)))
                        .animation("attack-right", FrameStrip.animated(SWING.length, 110, i -> ogre(0, SWING[i]))));
    }

    private static DrawnSheet person(Head head, ColourRamp cloth, Outfit outfit, Weapon weapon) {
        PersonSprite person = new PersonSprite(head, cloth, outfit);
        DrawnSheet sheet = new DrawnSheet();
        for (Facing facing : Facing.values()) {
            String way = "-" + facing.name().toLowerCase(Locale.ROOT);
            PixelCanvas standing = person.standing(facing).frames().get(0);
            FrameStrip walk = person.walking(facing);
            sheet.animation("idle" + way, FrameStrip.still(armed(standing, facing, weapon, 15)))
                    .animation(
                            "walk" + way,
                            FrameStrip.animated(
                                    walk.frames().size(),
                                    walk.frameMs(),
                                    i -> armed(walk.frames().get(i), facing, weapon, 15 + i % 2 * 10)))
                    .animation(
                            "attack" + way,
                            FrameStrip.animated(SWING.length, 90, i -> armed(standing, facing, weapon, SWING[i])));
        }
        return sheet;
    }

    private static PixelCanvas armed(PixelCanvas body, Facing facing, Weapon weapon, int lean) {
        PixelCanvas gear = new PixelCanvas(WIDTH, HEIGHT);
        drawWeapon(gear, weapon, facing == Facing.EAST ? 28 : 30, lean);
        if (weapon == Weapon.SWORD) {
            int x = facing == Facing.EAST ? 17 : 12;
            gear.ball(x, 23, 9, 11, BLUE, 4).rect(x + 4, 25, 1, 7, GOLD.at(4)).rect(x + 2, 27, 5, 1, GOLD.at(4));
        }
        PixelCanvas canvas = new PixelCanvas(WIDTH, HEIGHT);
        gear = gear.outlined(INK);
        if (facing == Facing.NORTH) {
            canvas.draw(gear, 0, 0).draw(body, 7, 2);
        } else {
            canvas.draw(body, 7, 2).draw(gear, 0, 0);
        }
        return weapon == Weapon.AXE ? canvas.draw(hornedHelmet(), 0, 0) : canvas;
    }

    private static void drawWeapon(PixelCanvas canvas, Weapon weapon, int x, int lean) {
        double alongX = StrictMath.sin(Math.toRadians(lean));
        double alongY = -StrictMath.cos(Math.toRadians(lean));
        int tipX = x + (int) Math.round(11 * alongX);
        int tipY = HAND_Y + (int) Math.round(11 * alongY);
        int acrossX = (int) Math.round(-4 * alongY);
        int acrossY = (int) Math.round(4 * alongX);
        switch (weapon) {
            case PICK ->
                canvas.line(x, HAND_Y, tipX, tipY, 1, WOOD.at(4))
                        .line(tipX - acrossX, tipY - acrossY, tipX + acrossX, tipY + acrossY, 2, STONE.at(4));
            case SWORD -> canvas.line(x, HAND_Y, tipX, tipY, 2, STONE.at(5)).rect(x - 1, HAND_Y - 1, 4, 2, GOLD.at(3));
            case AXE ->
                canvas.line(x, HAND_Y, tipX, tipY, 1, WOOD.at(3))
                        .ball(tipX - 2 + acrossX / 2, tipY - 2 + acrossY / 2, 6, 7, STONE, 5);
            case BOW -> {
                int stringX = lean < 0 ? x - 4 : x;
                canvas.line(x, 17, stringX, 25, 1, IVORY.at(4))
                        .line(stringX, 25, x, 34, 1, IVORY.at(4))
                        .line(x, 17, x + 4, 22, 2, WOOD.at(4))
                        .line(x + 4, 22, x + 4, 28, 2, WOOD.at(4))
                        .line(x + 4, 28, x, 33, 2, WOOD.at(3));
            }
        }
    }

    private static PixelCanvas hornedHelmet() {
        return new PixelCanvas(WIDTH, HEIGHT)
                .line(15, 10, 13, 7, 2, IVORY.at(4))
                .line(13, 7, 14, 3, 1, IVORY.at(5))
                .line(29, 10, 31, 7, 2, IVORY.at(3))
                .line(32, 7, 31, 3, 1, IVORY.at(4))
                .ball(16, 6, 14, 8, STONE, 2)
                .column(16, 12, 14, 2, RED, 3)
                .outlined(INK);
    }

    private static PixelCanvas ogre(int stride, int lean) {
        int y = Math.abs(stride);
        int tipX = 42 + (int) Math.round(13 * StrictMath.sin(Math.toRadians(lean)));
        int tipY = 33 - (int) Math.round(17 * StrictMath.cos(Math.toRadians(lean)));
        return new PixelCanvas(62, 54)
                .column(22 + 3 * stride, 40, 8, 11, PURPLE, 2)
                .column(32 - 3 * stride, 40, 8, 11, PURPLE, 3)
                .ball(16, 15 + y, 30, 29, PURPLE, 4)
                .column(19, 37, 24, 7, RED, 2)
                .rect(18, 36, 26, 2, WOOD.at(1))
                .ball(12, 20 + y, 10, 19, PURPLE, 4)
                .ball(12, 16 + y, 13, 9, STONE, 3)
                .oval(25, 6 + y, 18, 18, PURPLE.at(1))
                .ball(25, 5 + y, 18, 17, PURPLE, 5)
                .line(27, 6 + y, 24, 2 + y, 2, IVORY.at(4))
                .line(39, 6 + y, 42, 2 + y, 2, IVORY.at(3))
                .stencil(30, 10 + y, """
                        kkk...kkk
                        .yk...yk.
                        .........
                        .........
                        .........
                        w.......w
                        wkkkkkkkw
                        .kkkkkkk.
                        """, "kyw", INK, FIRE.at(4), IVORY.at(5))
                .line(42, 33, tipX, tipY, 3, WOOD.at(2))
                .ball(tipX - 3, tipY - 4, 9, 11, WOOD, 4)
                .ball(39, 30, 9, 8, PURPLE, 4)
                .outlined(INK)
                .grounded(32, 9);
    }
}
