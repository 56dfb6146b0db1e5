package dev.terrace.studio.tiles;

import static dev.terrace.art.internal.Autotile.*;
import static dev.terrace.studio.paint.ColourRamp.*;

import dev.terrace.studio.paint.PixelCanvas;
import dev.terrace.studio.paint.StonePattern;
import dev.terrace.studio.paint.TileNoise;
import dev.terrace.studio.sheet.TileSheet;
import dev.terrace.world.tile.Traits;
import java.util.List;

/** Draws built floors and the tiles that lie flat on them. */
public final class FloorTiles {
    private FloorTiles() {}

    public static void addTo(TileSheet tiles) {
        tiles.flat("plank-floor", Traits.GROUND, PixelCanvas.tile().fill(Masonry.boards(4)));
        tiles.flat("stone-floor", Traits.GROUND, PixelCanvas.tile().fill(Masonry.blocks(COBBLE, 4, 16, 16)));
        tiles.flat("marble-floor", Traits.GROUND, marble());
        tiles.flat("cellar-floor", Traits.GROUND, PixelCanvas.tile().fill(FloorTiles::cellar));
        tiles.flat("glass-floor", Traits.GROUND, WallTiles.glass(PixelCanvas.tile()));
        tiles.flat("carpet", Traits.GROUND, carpet(ALL));
        for (int mask = 0; mask <= ALL; mask++) {
            tiles.flat(edge("carpet", mask), Traits.GROUND, carpet(mask));
        }
        for (int mask = 0; mask <= ALL; mask++) {
            tiles.flat(edge("pier", mask), Traits.GROUND, pier(mask));
        }
        tiles.flat("stairs-down", Traits.GROUND, stairsDown());
        tiles.flat("plate", Traits.GROUND, plate(false));
        tiles.flat("plate-pressed", Traits.GROUND, plate(true));
        addShadows(tiles);
    }

    /** Adds the shadows that a wall casts on the cells to its south, east and south-east. */
    private static void addShadows(TileSheet tiles) {
        for (String from : List.of("north", "west", "north-west", "inner")) {
            tiles.flat("shadow-" + from, Traits.NONE, PixelCanvas.tile().fill((x, y) -> {
                int distance = switch (from) {
                    case "north" -> y;
                    case "west" -> x;
                    case "inner" -> Math.min(x, y);
                    default -> Math.max(x, y);
                };
                return distance < 14 ? shadow(distance < 3 ? 96 : 64) : CLEAR;
            }));
        }
    }

    /** How far a pixel is from the nearest edge that joins nothing. */
    static int insetPx(int mask, int x, int y) {
        return Math.min(
                Math.min((mask & NORTH) == 0 ? y : 32, (mask & SOUTH) == 0 ? 31 - y : 32),
                Math.min((mask & WEST) == 0 ? x : 32, (mask & EAST) == 0 ? 31 - x : 32));
    }

    private static PixelCanvas marble() {
        TileNoise veins = new TileNoise(81);
        return PixelCanvas.tile().fill((x, y) -> {
            int fromCorner = Math.min(x, 31 - x) + Math.min(y, 31 - y);
            if (fromCorner < 6) {
                return fromCorner < 5 ? TEAL.at(3) : GOLD.at(3);
            }
            boolean vein = Math.abs(veins.smooth(x + y, y, 16, 8) - 0.5) < 0.025;
            return IVORY.at(x == 31 || y == 31 ? 2 : x == 0 || y == 0 ? 5 : vein ? 3 : 4);
        });
    }

    private static int cellar(int x, int y) {
        StonePattern at = StonePattern.at(new TileNoise(82), 2, x, y);
        boolean worn = at.light() < -0.35 || new TileNoise(83).at(x / 2, y) < 0.05;
        return at.gapPx() < 1.2 ? COBBLE.at(0) : COBBLE.at(worn ? 1 : at.light() > 0.4 ? 3 : 2);
    }

    private static PixelCanvas carpet(int mask) {
        return PixelCanvas.tile().fill((x, y) -> {
            int diamond = Math.abs(x % 16 - 8) + Math.abs(y % 16 - 8);
            return switch (insetPx(mask, x, y)) {
                case 0, 1 -> CLEAR;
                case 2, 7 -> RED.at(1);
                case 3, 6 -> GOLD.at(3);
                case 4, 5 -> (x + y) % 4 < 2 ? GOLD.at(2) : RED.at(1);
                default -> diamond == 0 ? GOLD.at(3) : RED.at(diamond == 5 ? 3 : 2);
            };
        });
    }

    private static PixelCanvas pier(int mask) {
        PixelCanvas.Shader boards = Masonry.boards(3);
        return PixelCanvas.tile().fill((x, y) -> switch (insetPx(mask, x, y)) {
            case 0 -> WOOD.at(0);
            case 1, 2 -> WOOD.at(4);
            case 3 -> WOOD.at(1);
            default -> boards.at(x, y);
        });
    }

    private static PixelCanvas stairsDown() {
        PixelCanvas canvas = PixelCanvas.tile().slab(0, 0, 32, 32, STONE, 3).rect(3, 3, 26, 29, INK);
        for (int step = 0; step < 4; step++) {
            canvas.slab(4 + step, 26 - step * 6, 24 - 2 * step, 6, STONE, 4 - step);
        }
        return canvas;
    }

    private static PixelCanvas plate(boolean pressed) {
        return PixelCanvas.tile()
                .rect(4, 4, 24, 24, STONE.at(0))
                .slab(5, pressed ? 6 : 4, 22, 21, STONE, pressed ? 2 : 4)
                .fill(9, pressed ? 10 : 8, 14, 13, (x, y) -> {
                    int diamond = Math.abs(x - 7) + Math.abs(y - 6);
                    return diamond == 5 || diamond < 3 ? pressed ? TEAL.at(4) : GOLD.at(2) : CLEAR;
                });
    }
}
