package dev.terrace.world;

/** The limits of what a world can hold. docs/limits.md lists them. */
public final class WorldLimits {
    /** Largest distance of a cell from the origin on either axis. The difference of two then fits an int. */
    public static final int MAX_COORDINATE_CELLS = (1 << 30) - 1;

    /** Largest distance of a level from level 0. */
    public static final int MAX_LEVEL = 2047;

    public static final int MAX_LAYERS_PER_LEVEL = 1024;
    public static final int MAX_TILES_PER_STACK = 255;
    public static final int MAX_IMAGES_PER_LAYER = 8192;

    /** Longest side of the box that a layer's image is stretched over. */
    public static final int MAX_LAYER_IMAGE_SIDE_PX = 1 << 20;

    /** Longest name of a map, a layer or a tile type. */
    public static final int MAX_NAME_CHARS = 512;

    /** Most tile types that edits may bring a map to. */
    public static final int MAX_TILE_TYPES = 1 << 17;

    public static final int MAX_ANIMATION_FRAMES = 1024;

    /** Most materials in one terrain set. */
    public static final int MAX_TERRAIN_MATERIALS = 255;

    /** Most tiles in one terrain set. */
    public static final int MAX_TERRAIN_MEMBERS = 65_536;

    /** Largest chunk before compression. */
    public static final int MAX_CHUNK_BYTES = 1 << 20;

    public static final int MAX_ASSET_BYTES = 64 << 20;

    /** Longest side of a tileset image, a picture or a grid cell. */
    public static final int MAX_IMAGE_SIDE_PX = 16_384;

    /** Farthest that a light reaches. */
    public static final int MAX_LIGHT_RADIUS_CELLS = 15;

    /** Groups and lists within each other in one value of custom data. So many still fit the nesting of a message. */
    public static final int MAX_DATA_DEPTH = 24;

    public static final int MAX_CELLS_PER_EDIT = 16_384;

    /** The least id of an object that a game makes, which leaves those below for a source to add when it is imported again. */
    public static final int FIRST_GAME_OBJECT_ID = 1_000_000;

    public static final int MAX_WALL_WIDTH_UNITS = 2500;

    /** The least side of a wall cell that a level may set. */
    public static final int MIN_WALL_CELL_UNITS = 32;

    public static final int MAX_WALL_CELL_UNITS = 1 << 20;
    public static final int MAX_WALL_CELLS_PER_TICK = 1024;

    /** Lua files in a world's folder. */
    public static final int MAX_SCRIPTS = 256;

    public static final int MAX_SCRIPT_BYTES = 1 << 20;

    private WorldLimits() {}

    /** Returns {@code value}, or throws a {@link TerraceException} that names {@code what} and the range. */
    public static int checkRange(String what, long value, int min, int max) {
        if (value < min || value > max) {
            throw new TerraceException(what + " is " + value + ", but must be from " + min + " to " + max);
        }
        return (int) value;
    }

    /** Returns {@code name}, or throws a {@link TerraceException} if it is empty or too long. */
    public static String checkName(String what, String name) {
        checkRange(what + "'s length", name.length(), 1, MAX_NAME_CHARS);
        return name;
    }
}
