package dev.terrace.studio.tiles;

import static dev.terrace.art.internal.Autotile.*;
import static dev.terrace.studio.paint.ColourRamp.*;

import dev.terrace.studio.paint.ColourRamp;
import dev.terrace.studio.paint.PixelCanvas;
import dev.terrace.studio.paint.TileNoise;
import dev.terrace.studio.sheet.TileSheet;
import dev.terrace.world.tile.Traits;
import java.util.function.UnaryOperator;

/** Draws walls, with a window and a door in each material. */
public final class WallTiles {
    private static final Traits GLAZED = Traits.WALL.withOpaque(false);

    /** What a wall is made of. The rim runs around its top and frames its openings. */
    private record Material(
            String name, PixelCanvas side, PixelCanvas.Shader top, ColourRamp rim, int rimShade, ColourRamp accent) {}

    private WallTiles() {}

    public static void addTo(TileSheet tiles) {
        add(tiles, new Material("stone", stoneSide(), Masonry.blocks(STONE, 3, 16, 8), STONE, 4, BLUE));
        add(tiles, new Material("timber", timberSide(), WallTiles::timberTop, WOOD, 2, TEAL));
        add(tiles, new Material("temple", templeSide(), Masonry.blocks(IVORY, 3, 16, 16), IVORY, 4, GOLD));
        tiles.block("glass", GLAZED, glass(PixelCanvas.tile()), glass(PixelCanvas.side()));
    }

    static PixelCanvas glass(PixelCanvas canvas) {
        return canvas.fill((x, y) -> {
            boolean frame = x == 0 || y == 0 || x == canvas.width() - 1 || y == canvas.height() - 1;
            boolean glint = (x + y >= 14 && x + y < 19) || x + y == 22 || x + y == 44;
            return frame ? SURF.at(4) : glint ? withAlpha(SURF.at(5), 170) : withAlpha(SURF.at(3), 90);
        });
    }

    private static void add(TileSheet tiles, Material material) {
        String name = material.name();
        tiles.block(name + "-wall", Traits.WALL, top(material, ALL), material.side());
        for (int mask = 0; mask <= ALL; mask++) {
            tiles.block(edge(name + "-wall", mask), Traits.WALL, top(material, mask), material.side());
        }
        PixelCanvas window = windowSide(material);
        PixelCanvas door = doorSide(material);
        for (boolean turned : new boolean[] {false, true}) {
            String suffix = turned ? "-ns" : "";
            UnaryOperator<PixelCanvas> turn = canvas -> turned ? canvas.transposed() : canvas;
            tiles.block(name + "-window" + suffix, GLAZED, turn.apply(windowTop(material)), window);
            tiles.block(name + "-door" + suffix, Traits.WALL, turn.apply(doorTop(material)), door);
            tiles.flat(name + "-door-open" + suffix, Traits.GROUND, turn.apply(doorway(material)));
        }
    }

    private static PixelCanvas top(Material material, int mask) {
        return PixelCanvas.tile().fill((x, y) -> {
            int inset = FloorTiles.insetPx(mask, x, y);
            boolean shaded = inset == FloorTiles.insetPx(mask | NORTH | WEST, x, y);
            return switch (inset) {
                case 0 -> material.rim().at(material.rimShade() - 3);
                case 1 -> material.rim().at(material.rimShade() + (shaded ? -1 : 1));
                case 2, 3, 4 -> material.rim().at(material.rimShade());
                case 5 -> material.rim().at(material.rimShade() - (shaded ? 1 : 2));
                default -> material.top().at(x, y);
            };
        });
    }

    private static int timberTop(int x, int y) {
        return x < 2 || y < 2 || x > 29 || y > 29 ? WOOD.at(2) : IVORY.at(new TileNoise(1).at(x / 2, y) < 0.08 ? 2 : 3);
    }

    private static PixelCanvas stoneSide() {
        return PixelCanvas.side()
                .fill(Masonry.blocks(STONE, 4, 16, 8))
                .fill(0, 40, 32, 6, Masonry.blocks(COBBLE, 3, 32, 6));
    }

    private static PixelCanvas timberSide() {
        TileNoise plaster = new TileNoise(85);
        return PixelCanvas.side()
                .fill((x, y) -> IVORY.at(y < 6 || x == 2 || plaster.at(x / 2, y) < 0.04 ? 3 : 5))
                .line(2, 39, 14, 28, 2, WOOD.at(2))
                .line(28, 39, 16, 28, 2, WOOD.at(2))
                .rect(0, 0, 2, 46, WOOD.at(1))
                .rect(30, 0, 2, 46, WOOD.at(2))
                .slab(-1, 0, 34, 4, WOOD, 2)
                .slab(-1, 27, 34, 3, WOOD, 2)
                .slab(-1, 42, 34, 4, WOOD, 2);
    }

    private static PixelCanvas templeSide() {
        return PixelCanvas.side()
                .fill(Masonry.blocks(IVORY, 4, 32, 10))
                .column(-3, 0, 6, 46, IVORY, 4)
                .column(29, 0, 6, 46, IVORY, 4)
                .slab(-1, 0, 34, 4, IVORY, 4)
                .fill(
                        0,
                        4,
                        32,
                        5,
                        (x, y) -> y == 2 + (x % 8 < 4 ? 1 : -1) || (x % 4 == 0 && y == 2) ? GOLD.at(4) : TEAL.at(2))
                .slab(-1, 41, 34, 5, IVORY, 3);
    }

    private static PixelCanvas windowSide(Material material) {
        return PixelCanvas.side()
                .draw(material.side(), 0, 0)
                .slab(4, 12, 24, 16, material.accent(), 3)
                .rect(8, 11, 16, 17, WOOD.at(1))
                .fill(
                        9,
                        12,
                        14,
                        15,
                        (x, y) ->
                                x == 6 || x == 7 || y == 7 ? WOOD.at(2) : BLUE.at((x + y) % 11 < 3 ? 5 : y < 2 ? 2 : 4))
                .slab(6, 28, 20, 4, WOOD, 3)
                .fill(
                        7,
                        26,
                        18,
                        3,
                        (x, y) -> (x + 2 * y) % 5 < 2 && y < 2 ? PINK.at(3 + x % 2) : y > 0 ? LEAF.at(3) : CLEAR);
    }

    private static PixelCanvas windowTop(Material material) {
        return top(material, EAST | WEST)
                .slab(3, 8, 26, 16, material.rim(), material.rimShade())
                .fill(5, 10, 22, 12, (x, y) -> x == 10 || x == 11 ? WOOD.at(2) : BLUE.at((x + y) % 11 < 3 ? 5 : 4));
    }

    private static PixelCanvas doorSide(Material material) {
        int frame = material.rim().at(material.rimShade() - 1);
        return PixelCanvas.side()
                .draw(material.side(), 0, 0)
                .oval(3, 6, 26, 20, frame)
                .rect(3, 16, 26, 30, frame)
                .oval(6, 9, 20, 16, WallTiles::doorBoards)
                .fill(6, 17, 20, 29, WallTiles::doorBoards)
                .rect(6, 20, 20, 2, STONE.at(1))
                .rect(6, 38, 20, 2, STONE.at(1))
                .ball(20, 28, 4, 4, GOLD, 4);
    }

    private static int doorBoards(int x, int y) {
        return WOOD.at(x % 5 == 4 ? 1 : x % 5 == 0 || (x + y * 3) % 17 == 0 ? 4 : 3);
    }

    private static PixelCanvas doorTop(Material material) {
        return doorway(material)
                .rect(3, 3, 26, 26, WOOD.at(0))
                .fill(4, 4, 24, 24, WallTiles::doorBoards)
                .rect(4, 8, 24, 2, STONE.at(1))
                .rect(4, 22, 24, 2, STONE.at(1))
                .ball(22, 14, 4, 4, GOLD, 4);
    }

    private static PixelCanvas doorway(Material material) {
        return PixelCanvas.tile()
                .fill(Masonry.blocks(COBBLE, 3, 16, 8))
                .slab(0, 0, 4, 32, material.rim(), material.rimShade())
                .slab(28, 0, 4, 32, material.rim(), material.rimShade())
                .rect(8, 4, 3, 25, shadow(72))
                .slab(4, 3, 4, 25, WOOD, 3)
                .rect(8, 7, 2, 2, GOLD.at(4));
    }
}
