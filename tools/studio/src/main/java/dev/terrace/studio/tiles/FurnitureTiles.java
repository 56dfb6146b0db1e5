package dev.terrace.studio.tiles;

import static dev.terrace.studio.paint.ColourRamp.*;
import static dev.terrace.studio.sheet.TileSheet.SOLID;

import dev.terrace.studio.paint.ColourRamp;
import dev.terrace.studio.paint.PixelCanvas;
import dev.terrace.studio.paint.TileNoise;
import dev.terrace.studio.sheet.TileSheet;
import dev.terrace.world.tile.Traits;
import java.util.List;

/** Draws the tiles that furnish rooms. */
public final class FurnitureTiles {
    private FurnitureTiles() {}

    public static void addTo(TileSheet tiles) {
        tiles.upright("crate", SOLID, crate());
        tiles.upright("barrel", SOLID, barrel());
        tiles.upright("chest", SOLID, chest());
        tiles.upright("table", SOLID, table());
        tiles.upright("stool", Traits.NONE, stool());
        tiles.upright("bed", SOLID, bed());
        tiles.upright("shelves", SOLID, shelves());
        tiles.upright("pillar", SOLID, pillar());
        tiles.upright("stairs-up", Traits.GROUND, stairsUp());
    }

    private static PixelCanvas crate() {
        return new PixelCanvas(32, 36)
                .fill(4, 13, 24, 19, (x, y) -> WOOD.at(x % 4 == 1 ? 1 : 2))
                .line(5, 28, 24, 14, 3, WOOD.at(3))
                .slab(4, 13, 3, 19, WOOD, 3)
                .slab(25, 13, 3, 19, WOOD, 3)
                .slab(4, 29, 24, 3, WOOD, 3)
                .slab(4, 13, 24, 3, WOOD, 3)
                .slab(4, 4, 24, 10, WOOD, 4)
                .fill(7, 6, 18, 6, (x, y) -> WOOD.at(y % 3 == 0 ? 2 : 4))
                .outlined(WOOD.at(0))
                .grounded(32, 10);
    }

    private static PixelCanvas barrel() {
        PixelCanvas canvas = new PixelCanvas(32, 36);
        for (int y = 24; y >= 4; y--) {
            int half = Math.abs(y - 14) < 7 ? 11 : 10;
            ColourRamp ramp = y == 8 || y == 9 || y == 19 || y == 20 ? STONE : WOOD;
            canvas.oval(16 - half, y, 2 * half, 9, (u, v) -> {
                int seam = ramp == WOOD && (u - half + 20) % 4 == 0 ? 1 : 0;
                return ramp.near(4 - seam - 3.2 * Math.abs(u / (2.0 * half) - 0.3));
            });
        }
        return canvas.oval(6, 3, 20, 9, WOOD.at(5))
                .oval(8, 4, 16, 7, (x, y) -> WOOD.at(y == 0 || x % 5 == 2 ? 2 : 3))
                .outlined(WOOD.at(0))
                .grounded(28, 10);
    }

    private static PixelCanvas chest() {
        return PixelCanvas.tile()
                .slab(4, 17, 24, 10, RED, 2)
                .slab(4, 7, 24, 10, RED, 3)
                .rect(4, 16, 24, 1, RED.at(0))
                .column(6, 6, 3, 21, GOLD, 4)
                .column(23, 6, 3, 21, GOLD, 3)
                .slab(13, 14, 6, 6, GOLD, 4)
                .rect(15, 16, 2, 2, INK)
                .outlined(INK)
                .grounded(30, 10);
    }

    private static PixelCanvas table() {
        return new PixelCanvas(36, 34)
                .column(6, 16, 4, 13, WOOD, 2)
                .column(26, 16, 4, 13, WOOD, 2)
                .oval(2, 7, 32, 17, WOOD.at(1))
                .oval(2, 4, 32, 17, (x, y) -> WOOD.at(y % 5 == 4 ? 2 : 3))
                .oval(8, 9, 11, 7, IVORY.at(5))
                .ball(10, 9, 7, 5, GOLD, 3)
                .column(22, 6, 5, 7, BLUE, 4)
                .rect(22, 5, 5, 2, IVORY.at(5))
                .outlined(WOOD.at(0))
                .grounded(32, 12);
    }

    private static PixelCanvas stool() {
        return PixelCanvas.tile()
                .rect(11, 18, 2, 8, WOOD.at(2))
                .rect(19, 18, 2, 8, WOOD.at(1))
                .oval(9, 14, 14, 8, WOOD.at(2))
                .ball(9, 12, 14, 8, RED, 3)
                .outlined(WOOD.at(0))
                .grounded(18, 9);
    }

    private static PixelCanvas bed() {
        return new PixelCanvas(32, 44)
                .slab(3, 3, 26, 10, WOOD, 2)
                .rect(4, 9, 24, 14, IVORY.at(3))
                .slab(8, 10, 16, 7, IVORY, 5)
                .fill(3, 21, 26, 15, (x, y) -> BLUE.at((x / 4 + y / 4) % 2 + (x > 22 ? 2 : 3)))
                .slab(3, 19, 26, 3, IVORY, 5)
                .slab(3, 34, 26, 6, WOOD, 3)
                .column(2, 1, 3, 12, WOOD, 3)
                .column(27, 1, 3, 12, WOOD, 3)
                .column(2, 32, 3, 9, WOOD, 3)
                .column(27, 32, 3, 9, WOOD, 3)
                .outlined(WOOD.at(0))
                .grounded(32, 10);
    }

    private static PixelCanvas shelves() {
        TileNoise noise = new TileNoise(100);
        PixelCanvas canvas = new PixelCanvas(32, 46).slab(2, 5, 28, 36, WOOD, 3).slab(1, 1, 30, 6, WOOD, 4);
        for (int shelf = 0; shelf < 3; shelf++) {
            canvas.rect(5, 9 + shelf * 10, 22, 8, WOOD.at(0));
            for (int book = 0; book < 7; book++) {
                int height = 5 + noise.pick(book, shelf, 3);
                ColourRamp cover = List.of(RED, BLUE, TEAL, GOLD, IVORY).get(noise.pick(shelf, book + 9, 5));
                canvas.column(5 + book * 3, 17 + shelf * 10 - height, 3, height, cover, 3);
            }
        }
        return canvas.outlined(WOOD.at(0)).grounded(32, 10);
    }

    private static PixelCanvas pillar() {
        return new PixelCanvas(32, 58)
                .slab(6, 46, 20, 7, IVORY, 3)
                .column(9, 9, 14, 37, IVORY, 5)
                .fill(9, 12, 14, 32, (x, y) -> x % 3 == 2 ? withAlpha(IVORY.at(0), 70) : CLEAR)
                .column(8, 44, 16, 3, IVORY, 4)
                .column(8, 8, 16, 3, GOLD, 4)
                .slab(6, 2, 20, 6, IVORY, 4)
                .outlined(STONE.at(1))
                .grounded(28, 10);
    }

    private static PixelCanvas stairsUp() {
        PixelCanvas canvas = new PixelCanvas(36, 52);
        for (int step = 6; step >= 0; step--) {
            int y = 42 - step * 6;
            canvas.rect(4, y + 3, 28, 3, WOOD.at(2))
                    .rect(4, y, 28, 3, WOOD.at(4))
                    .rect(4, y + 2, 28, 1, WOOD.at(5));
        }
        return canvas.column(2, 3, 4, 46, WOOD, 3)
                .column(30, 3, 4, 46, WOOD, 3)
                .rect(6, 6, 3, 42, shadow(64))
                .ball(1, 35, 6, 6, WOOD, 4)
                .ball(29, 35, 6, 6, WOOD, 4)
                .outlined(WOOD.at(0))
                .grounded(36, 8);
    }
}
