package dev.terrace.editor.internal.building;

import dev.terrace.world.tile.Tile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells by their names which of the built-in tiles are parts of a building. */
public final class BuildingTiles {
    public static final String USUAL_FLOOR = "plank-floor";
    public static final String USUAL_WALL = "timber-wall";
    public static final String USUAL_ROOF = "red-roof";

    static final String USUAL_MATERIAL = "timber";
    static final String STAIRS_UP = "stairs-up";
    static final String STAIRS_DOWN = "stairs-down";

    /** The end of the name of a door or window for a wall that runs from north to south. */
    private static final String TURNED = "-ns";

    private static final Pattern WALL_PIECE = Pattern.compile("([a-z]+)-(wall|window|door)(-ns|-edge-\\d+)?");

    private BuildingTiles() {}

    /** Whether a tile comes from a tileset that was added to the world, so that its name says nothing of its use. */
    public static boolean isFromTileset(Tile tile) {
        return tile.type().contains("/");
    }

    public static boolean isFloor(Tile tile) {
        return tile.type().endsWith("-floor");
    }

    public static boolean isDoor(Tile tile) {
        return "door".equals(partOfName(tile, 2));
    }

    static boolean isWindow(Tile tile) {
        return "window".equals(partOfName(tile, 2));
    }

    static boolean isStairs(Tile tile) {
        return tile.type().equals(STAIRS_UP) || tile.type().equals(STAIRS_DOWN);
    }

    /** What a wall, window or door is made of, such as {@code stone}, or null for any other tile. */
    static @Nullable String materialOf(Tile tile) {
        return partOfName(tile, 1);
    }

    /** The name of a door or window as it suits a wall. */
    static String turned(String name, boolean northToSouth) {
        String plain = name.endsWith(TURNED) ? name.substring(0, name.length() - TURNED.length()) : name;
        return northToSouth ? plain + TURNED : plain;
    }

    private static @Nullable String partOfName(Tile tile, int group) {
        Matcher name = WALL_PIECE.matcher(tile.type());
        return name.matches() ? name.group(group) : null;
    }
}
