package dev.terrace.studio.games;

import static dev.terrace.studio.paint.ColourRamp.BLUE;
import static dev.terrace.studio.paint.ColourRamp.CLEAR;
import static dev.terrace.studio.paint.ColourRamp.FIRE;
import static dev.terrace.studio.paint.ColourRamp.GOLD;
import static dev.terrace.studio.paint.ColourRamp.INK;
import static dev.terrace.studio.paint.ColourRamp.IVORY;
import static dev.terrace.studio.paint.ColourRamp.PURPLE;
import static dev.terrace.studio.paint.ColourRamp.RED;
import static dev.terrace.studio.paint.ColourRamp.SEA;
import static dev.terrace.studio.paint.ColourRamp.STONE;
import static dev.terrace.studio.paint.ColourRamp.SURF;
import static dev.terrace.studio.paint.ColourRamp.between;
import static dev.terrace.studio.paint.ColourRamp.withAlpha;

import dev.terrace.studio.paint.ColourRamp;
import dev.terrace.studio.paint.PixelCanvas;
import dev.terrace.studio.sheet.FrameStrip;
import java.util.function.IntFunction;

/** The arena's ships, shots, explosions and floor. All that turns is drawn pointing to the right. */
final class ArenaArt {
    /** The upper half of a ship, which is mirrored about its last row. Digits are shades of its team's colour. */
    private static final String HALF_SHIP = """
            ...45555
            ....344445
            .....3444445mmllll
            .....23444445
            ......23WW44445
            ......233WW444445
            ....dmm233WW4444455
            ...dmllm233333333344555
            ...dmllm23444444444444555
            ....dmm2344444ggGGGg44WW4455
            ......2344554ggGGWWGg4WW444455
            """;

    private static final int SHIP_PX = 48;
    private static final int BEACON_PX = 192;
    private static final int PLANET_PX = 256;

    private ArenaArt() {}

    static void addTo(GameMedia media) {
        addTeam(media, "red", RED, FIRE.at(2));
        addTeam(media, "blue", SEA, SEA.at(5));
        media.sprite("wreck", turning().animation("idle", FrameStrip.animated(4, 110, ArenaArt::wreck)));
        media.sprite("spark", once(4, 45, frame -> burst(24, frame / 4.0, GOLD)));
        media.sprite("explosion", once(8, 60, frame -> fireball(80, frame / 8.0)));
        media.sprite("blast", once(7, 50, frame -> blast(frame / 7.0)));
        media.picture("beacon", beacon(IVORY));
        for (int variant = 0; variant < 6; variant++) {
            media.picture(variant == 0 ? "space" : "space-" + variant, space(variant));
        }
        media.picture("deck", deck());
        media.picture("deck-vent", vent());
        media.picture(
                "deck-lamp",
                deck().oval(10, 10, 12, 12, withAlpha(SURF.at(2), 40)).rect(14, 14, 4, 4, SURF.at(2)));
    }

    private static void addTeam(GameMedia media, String team, ColourRamp ramp, int glow) {
        media.sprite(
                "ship-" + team,
                turning()
                        .animation("idle", FrameStrip.animated(2, 160, frame -> ship(ramp, 4 + frame)))
                        .animation("walk", FrameStrip.animated(3, 60, frame -> ship(ramp, 8 + 2 * frame))));
        media.picture("laser-" + team, laser(glow));
        media.sprite("torpedo-" + team, once(2, 70, frame -> torpedo(glow, frame)));
        media.picture("planet-" + team, planet(ramp));
        media.picture("beacon-" + team, beacon(ramp));
        media.picture(
                "pad-" + team, deck().draw(ring(32, 12, 2, ramp.at(4)), 0, 0).oval(9, 9, 14, 14, ramp.at(1)));
        media.picture("deck-" + team, deck().fill((x, y) -> withAlpha(ramp.at(3), (x + y) % 16 < 8 ? 110 : 60)));
    }

    private static DrawnSheet turning() {
        return new DrawnSheet().option("cell", "32").option("turn", "\"facing\"");
    }

    private static DrawnSheet once(int frames, int frameMs, IntFunction<PixelCanvas> frame) {
        return new DrawnSheet().option("cell", "32").animation("idle", FrameStrip.animated(frames, frameMs, frame));
    }

    private static PixelCanvas hull(ColourRamp paint, ColourRamp trim, ColourRamp glass) {
        PixelCanvas half = new PixelCanvas(SHIP_PX, SHIP_PX)
                .stencil(
                        9,
                        13,
                        HALF_SHIP,
                        "2345WdmlgG",
                        paint.at(1),
                        paint.at(2),
                        paint.at(3),
                        paint.at(5),
                        trim.at(4),
                        STONE.at(1),
                        STONE.at(3),
                        STONE.at(5),
                        INK,
                        glass.at(3));
        return new PixelCanvas(SHIP_PX, SHIP_PX)
                .fill((x, y) -> half.get(x, Math.min(y, SHIP_PX - 1 - y)))
                .outlined(INK);
    }

    private static PixelCanvas ship(ColourRamp paint, int flamePx) {
        PixelCanvas ship = new PixelCanvas(SHIP_PX, SHIP_PX);
        for (int top : new int[] {19, 25}) {
            ship.oval(12 - flamePx, top, flamePx + 4, 4, FIRE.at(3))
                    .oval(13 - flamePx / 2, top + 1, flamePx, 2, FIRE.at(5));
        }
        return ship.draw(hull(paint, IVORY, SURF), 0, 0);
    }

    private static PixelCanvas wreck(int frame) {
        PixelCanvas hull = hull(STONE, STONE, STONE);
        return new PixelCanvas(SHIP_PX, SHIP_PX)
                .fill((x, y) -> x + y / 2 > 43 || y < 15 + x % 3 ? CLEAR : hull.get(x, y))
                .fill((x, y) -> hull.get(x, y) != CLEAR && x < 30 ? withAlpha(INK, 90) : CLEAR)
                .ball(18, 20, 6 + frame % 2 * 2, 6 + frame % 2 * 2, FIRE, 4)
                .ball(25, 25 - frame / 2, 4, 4, FIRE, 3 + frame % 2);
    }

    private static PixelCanvas laser(int glow) {
        return new PixelCanvas(26, 8)
                .oval(0, 0, 26, 8, withAlpha(glow, 120))
                .oval(3, 1, 22, 6, glow)
                .oval(12, 3, 11, 2, IVORY.at(5));
    }

    private static PixelCanvas torpedo(int glow, int frame) {
        return new PixelCanvas(30, 16)
                .oval(2 * frame, 4, 22, 8, withAlpha(glow, 170))
                .oval(14, 0, 16, 16, withAlpha(glow, 170 + 70 * frame))
                .ball(17, 3, 10, 10, PURPLE, 5)
                .oval(20, 6, 4, 4, IVORY.at(5));
    }

    /** Sparks that fly outwards. {@code age} goes from 0 to 1, as in the other effects. */
    private static PixelCanvas burst(int side, double age, ColourRamp ramp) {
        PixelCanvas canvas = new PixelCanvas(side, side);
        for (int ray = 0; ray < 9; ray++) {
            double outer = (0.4 + 0.6 * age) * side / 2 * (1 - ray % 3 * 0.15);
            double inner = outer * (0.3 + 0.7 * age);
            double cos = StrictMath.cos(ray * 0.7);
            double sin = StrictMath.sin(ray * 0.7);
            int middle = side / 2;
            canvas.line(
                    middle + (int) (cos * inner),
                    middle + (int) (sin * inner),
                    middle + (int) (cos * outer),
                    middle + (int) (sin * outer),
                    2,
                    ramp.near(5.4 - 2 * age));
        }
        return canvas;
    }

    private static PixelCanvas fireball(int side, double age) {
        double radius = side * (0.2 + 0.24 * Math.sqrt(age));
        return new PixelCanvas(side, side)
                .fill((x, y) -> {
                    double billow = StrictMath.sin(x * 0.37) * StrictMath.sin(y * 0.31 + x * 0.11);
                    double out = distance(side, x, y) / radius + 0.14 * billow;
                    return out > 1 || out < 2 * age - 0.9 ? CLEAR : FIRE.near(6.6 - 3.2 * out - 2.6 * age);
                })
                .draw(burst(side, age, FIRE), 0, 0);
    }

    private static PixelCanvas blast(double age) {
        double radius = 20 + 44 * Math.sqrt(age);
        int alpha = (int) (255 * (1 - age));
        return ring(128, radius - 8, 12, withAlpha(PURPLE.at(4), alpha / 2))
                .draw(ring(128, radius - 2, 3, withAlpha(PURPLE.at(5), alpha)), 0, 0)
                .draw(burst(96, age, PURPLE), 16, 16);
    }

    private static PixelCanvas beacon(ColourRamp ramp) {
        int middle = BEACON_PX / 2;
        return new PixelCanvas(BEACON_PX, BEACON_PX)
                .oval(0, 0, BEACON_PX, BEACON_PX, (x, y) -> {
                    int band = (int) distance(BEACON_PX, x, y) / 16;
                    return withAlpha(ramp.at(3), 90 - 12 * band);
                })
                .draw(ring(BEACON_PX, 93, 3, ramp.at(4)), 0, 0)
                .fill((x, y) -> {
                    double turns = StrictMath.atan2(y + 0.5 - middle, x + 0.5 - middle) / (2 * Math.PI) + 1;
                    boolean isDash = (int) (turns * 24 + 0.5) % 2 == 0;
                    return isDash && Math.abs(distance(BEACON_PX, x, y) - 82) < 2.5 ? ramp.at(3) : CLEAR;
                })
                .draw(ring(BEACON_PX, 30, 2, ramp.at(4)), 0, 0)
                .oval(middle - 18, middle - 18, 36, 36, INK)
                .draw(ring(BEACON_PX, 16, 4, STONE.at(3)), 0, 0)
                .ball(middle - 11, middle - 11, 22, 22, ramp, 4);
    }

    private static PixelCanvas deck() {
        int plate = between(BLUE.at(1), STONE.at(0));
        int rivet = between(BLUE.at(2), plate);
        return PixelCanvas.tile()
                .fill((x, y) -> x == 31 || y == 31 ? BLUE.at(0) : x == 0 || y == 0 ? BLUE.at(1) : plate)
                .dot(4, 4, rivet)
                .dot(27, 4, rivet)
                .dot(4, 27, rivet)
                .dot(27, 27, rivet);
    }

    /** Half of the variants are empty, so that no pattern shows. */
    private static PixelCanvas space(int variant) {
        PixelCanvas sky = PixelCanvas.tile().rect(0, 0, 32, 32, PURPLE.at(0));
        return switch (variant) {
            case 1 -> sky.rect(7, 21, 2, 2, IVORY.at(5));
            case 2 -> sky.rect(24, 6, 2, 2, SURF.at(4)).dot(13, 27, BLUE.at(5));
            case 3 -> sky.dot(18, 14, GOLD.at(5)).dot(3, 3, PURPLE.at(4));
            default -> sky;
        };
    }

    /** A banded gas giant, lit from the upper left. */
    private static PixelCanvas planet(ColourRamp ramp) {
        return new PixelCanvas(PLANET_PX, PLANET_PX).oval(0, 0, PLANET_PX, PLANET_PX, (x, y) -> {
            double bands = StrictMath.sin(y * 0.13 + x * 0.04 + 0.6 * StrictMath.sin(x * 0.05));
            double night = StrictMath.hypot(x - PLANET_PX * 0.3, y - PLANET_PX * 0.3) / PLANET_PX;
            return ramp.near(5.2 + 0.5 * bands - 8 * night * night + (x + y) % 2 * 0.25);
        });
    }

    private static PixelCanvas vent() {
        return deck().fill(7, 8, 18, 16, (x, y) -> y % 4 < 2 ? BLUE.at(0) : y % 4 == 2 ? BLUE.at(1) : CLEAR);
    }

    private static PixelCanvas ring(int side, double radius, double width, int argb) {
        return new PixelCanvas(side, side)
                .fill((x, y) -> Math.abs(distance(side, x, y) - radius) < width / 2 ? argb : CLEAR);
    }

    /** From a pixel to the middle of a square. */
    private static double distance(int side, int x, int y) {
        return StrictMath.hypot(x + 0.5 - side / 2.0, y + 0.5 - side / 2.0);
    }
}
