package dev.terrace.scenario.internal;

import dev.terrace.world.TerraceException;
import dev.terrace.world.tile.Terrain;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;

/** The characters that scenarios draw cells with. Each is one tile with no picture, on a level's only layer. */
public final class Legend {
    public static final int LAYER_ID = 0;

    private static final String CHARACTERS = "./~#+=_%|";

    private Legend() {}

    /** Throws a {@link TerraceException} for a character that stands for no cell. */
    public static TileStack stackOf(int character) {
        return TileStack.of(typeOf(character).name());
    }

    static TileCatalog catalog() {
        return new TileCatalog(CHARACTERS.chars().mapToObj(Legend::typeOf).toList());
    }

    private static TileType typeOf(int character) {
        return switch (character) {
            case '.' -> TileType.of("floor", null, Traits.GROUND);
            case '/' -> TileType.of("open door", null, Traits.GROUND);
            case '~' -> TileType.of("water", null, Traits.NONE.withFloor(Terrain.WATER));
            case '#' -> TileType.of("wall", null, Traits.WALL);
            case '+' -> TileType.of("closed door", null, Traits.WALL);
            case '=' -> TileType.of("glass", null, Traits.GROUND.withSolid(true));
            case '_' -> TileType.of("air", null, Traits.NONE);
            case '%' -> TileType.of("smoke", null, Traits.NONE.withOpaque(true));
            case '|' -> TileType.of("bars", null, Traits.NONE.withSolid(true));
            default ->
                throw new TerraceException(
                        "'" + Character.toString(character) + "' is no cell; they are " + CHARACTERS);
        };
    }
}
