package dev.terrace.studio.tiles;

import static dev.terrace.studio.paint.ColourRamp.CLEAR;
import static dev.terrace.studio.paint.ColourRamp.GOLD;
import static dev.terrace.studio.paint.ColourRamp.GRASS;
import static dev.terrace.studio.paint.ColourRamp.INK;
import static dev.terrace.studio.paint.ColourRamp.IVORY;
import static dev.terrace.studio.paint.ColourRamp.LEAF;
import static dev.terrace.studio.paint.ColourRamp.PURPLE;
import static dev.terrace.studio.paint.ColourRamp.RED;
import static dev.terrace.studio.paint.ColourRamp.STONE;
import static dev.terrace.studio.paint.ColourRamp.TEAL;
import static dev.terrace.studio.paint.ColourRamp.WOOD;
import static dev.terrace.studio.paint.ColourRamp.shadow;
import static dev.terrace.studio.sheet.TileSheet.SOLID;

import dev.terrace.studio.paint.PixelCanvas;
import dev.terrace.studio.paint.TileNoise;
import dev.terrace.studio.sheet.TileSheet;
import dev.terrace.world.tile.Traits;

/** Draws the tiles for woods, farms and mines. */
public final class CountryTiles {
    private CountryTiles() {}

    public static void addTo(TileSheet tiles) {
        tiles.upright("stump", SOLID, stump());
        tiles.upright("haystack", SOLID, haystack());
        tiles.upright("cart", SOLID, cart());
        tiles.upright("statue", SOLID, statue());
        tiles.upright("crystal", SOLID.withLight(2), crystal());
        tiles.upright("mushrooms", Traits.NONE, mushrooms());
        tiles.upright("tall-grass", Traits.NONE, tallGrass());
        tiles.flat("gravel", Traits.NONE, gravel());
    }

    private static PixelCanvas stump() {
        return PixelCanvas.tile()
                .oval(5, 21, 22, 7, WOOD.at(1))
                .column(8, 14, 16, 11, WOOD, 2)
                .stencil(10, 20, "d...d....d\nd...d..d.d\n....d..d", "d", WOOD.at(1))
                .oval(8, 10, 16, 9, WOOD.at(5))
                .oval(11, 12, 10, 5, WOOD.at(3))
                .oval(13, 13, 6, 3, WOOD.at(5))
                .outlined(WOOD.at(0))
                .grounded(28, 10);
    }

    private static PixelCanvas haystack() {
        TileNoise straw = new TileNoise(7);
        return new PixelCanvas(44, 48)
                .column(21, 2, 3, 10, WOOD, 3)
                .fill(3, 8, 38, 37, (x, y) -> {
                    double u = (x - 18.5) / 19;
                    boolean outside = y < 30 * (1 - Math.sqrt(1 - u * u)) || y > 30 + 6 * Math.sqrt(1 - u * u);
                    double tier = (y + 5 * u * u + 2 * straw.at(x, 0)) % 11 / 11;
                    return outside ? CLEAR : GOLD.near(3.9 - 1.2 * u - 1.5 * tier + 0.7 * straw.at(x, y / 4) - 0.3);
                })
                .outlined(GOLD.at(0))
                .grounded(44, 14);
    }

    private static PixelCanvas cart() {
        PixelCanvas canvas =
                new PixelCanvas(52, 40).line(36, 21, 48, 30, 2, WOOD.at(3)).rect(5, 10, 34, 6, WOOD.at(1));
        for (int i = 0; i < 7; i++) {
            canvas.ball(6 + i % 4 * 8 + i / 4 * 4, 4 + (1 - i / 4) * 4, 9, 9, i % 3 == 1 ? GOLD : STONE, 3);
        }
        return canvas.fill(5, 15, 34, 12, Masonry.boards(3))
                .slab(3, 14, 38, 3, WOOD, 4)
                .oval(13, 19, 18, 18, STONE.at(1))
                .oval(15, 21, 14, 14, WOOD.at(4))
                .oval(17, 23, 10, 10, WOOD.at(0))
                .rect(21, 22, 2, 12, WOOD.at(4))
                .rect(16, 27, 12, 2, WOOD.at(4))
                .outlined(WOOD.at(0))
                .grounded(48, 10);
    }

    /** A winged figure on a plinth. */
    private static PixelCanvas statue() {
        PixelCanvas wing = new PixelCanvas(48, 72);
        for (int feather = 0; feather < 5; feather++) {
            wing.line(20, 26 + feather, 3 + 2 * feather, 8 + 7 * feather, 3, TEAL.at(4 - feather % 2));
        }
        return new PixelCanvas(48, 72)
                .draw(wing, 0, 0)
                .draw(wing.mirrored(), 0, 0)
                .slab(9, 62, 30, 6, IVORY, 3)
                .column(13, 52, 22, 10, IVORY, 4)
                .slab(11, 48, 26, 5, IVORY, 4)
                .column(17, 38, 14, 11, TEAL, 3)
                .column(19, 23, 10, 16, TEAL, 3)
                .rect(19, 33, 10, 2, GOLD.at(4))
                .ball(19, 13, 10, 11, TEAL, 4)
                .rect(20, 12, 8, 2, GOLD.at(4))
                .outlined(INK)
                .grounded(38, 12);
    }

    private static PixelCanvas crystal() {
        PixelCanvas canvas = new PixelCanvas(40, 44);
        for (int[] shard : new int[][] {{15, 3, 10}, {7, 17, 8}, {25, 14, 8}, {19, 24, 6}}) {
            int width = shard[2];
            canvas.fill(shard[0], shard[1], width, 36 - shard[1], (x, y) -> {
                double fromRidge = Math.abs(x + 0.5 - width / 2.0);
                int shade = (x < width / 2 ? 4 : 2) + (y < width - fromRidge ? 1 : 0);
                return y < 1.5 * fromRidge - 1 ? CLEAR : PURPLE.at(shade);
            });
        }
        return canvas.ball(4, 32, 15, 8, STONE, 3)
                .ball(18, 33, 18, 8, STONE, 3)
                .outlined(PURPLE.at(0))
                .grounded(38, 12);
    }

    private static PixelCanvas mushrooms() {
        String mushroom = "..llr..\n.lwrrr.\nlrrrwrd\n.ddddd.\n..ws...\n..ws...";
        int[] colours = {RED.at(4), RED.at(3), RED.at(2), IVORY.at(5), IVORY.at(2)};
        return PixelCanvas.tile()
                .stencil(7, 15, mushroom, "lrdws", colours)
                .stencil(17, 20, mushroom, "lrdws", colours)
                .outlined(LEAF.at(1));
    }

    private static PixelCanvas tallGrass() {
        TileNoise noise = new TileNoise(8);
        PixelCanvas canvas = PixelCanvas.tile();
        for (int blade = 0; blade < 9; blade++) {
            int x = 10 + blade * 3 / 2;
            int tipX = x + blade - 4;
            int tipY = 14 + noise.pick(blade, 0, 6);
            canvas.line(x + 1, 26, tipX + 1, tipY + 2, 1, GRASS.at(1))
                    .line(x, 25, tipX, tipY, 1, GRASS.at(4 + blade % 2));
        }
        return canvas;
    }

    private static PixelCanvas gravel() {
        TileNoise noise = new TileNoise(9);
        PixelCanvas canvas = PixelCanvas.tile();
        for (int i = 0; i < 6; i++) {
            int x = noise.pick(i, 0, 25);
            int y = i * 5;
            canvas.oval(x + 1, y + 1, 4 + i % 3, 4, shadow(72)).ball(x, y, 4 + i % 3, 4, STONE, 4);
        }
        return canvas;
    }
}
