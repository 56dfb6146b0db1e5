package dev.terrace.world;

/** The limits of what a world can hold. docs/limits.md lists them. */
public final class WorldLimits {
    /**
     * The largest distance of a cell from the origin on either axis. The difference of two coordinates then fits in an
     * int.
     */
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

    /** Edits may not add tile types to a map beyond this number. */
    public static final int MAX_TILE_TYPES = 1 << 17;

    /** The vertices of all the collision shapes of one tile type. */
    public static final int MAX_TILE_SHAPE_VERTICES = 4096;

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

    /**
     * How deeply groups and lists may nest in one value of custom data. A value of this depth still fits within the
     * nesting limit of a protocol message.
     */
    public static final int MAX_DATA_DEPTH = 24;

    public static final int MAX_CELLS_PER_EDIT = 16_384;

    /**
     * The lowest id of an object that a game makes. The ids below it stay free for objects that a later import of the
     * map adds.
     */
    public static final int FIRST_GAME_OBJECT_ID = 1_000_000;

    public static final int MAX_WALL_WIDTH_UNITS = 2500;

    /** The shortest side that a level may set for its wall cells. */
    public static final int MIN_WALL_CELL_UNITS = 32;

    public static final int MAX_WALL_CELL_UNITS = 1 << 20;
    public static final int MAX_WALL_CELLS_PER_TICK = 1024;

    /** The most Lua files that a world's folder may hold. */
    public static final int MAX_SCRIPTS = 256;

    /** Files and folders in a world's {@code scripts/lib}, at any depth. */
    public static final int MAX_MODULE_FILES = 1000;

    public static final int MAX_SCRIPT_BYTES = 1 << 20;

    /** How many actions a game defines. */
    public static final int MAX_ACTIONS = 64;

    public static final int MAX_ACTION_LABEL_CHARS = 64;

    /** The reach of an action, the length of a ray and the range of a projectile. */
    public static final int MAX_RANGE_CELLS = 1024;

    /** The radius of a projectile or a ray. */
    public static final int MAX_SHOT_RADIUS_CELLS = 4;

    public static final double MIN_SHOT_CELLS_PER_SECOND = 0.1;

    /** How many projectiles are in flight on one map. */
    public static final int MAX_PROJECTILES = 4096;
    /** The least and the greatest factor by which a level scales the pictures of actors. */
    public static final double MIN_ACTOR_SCALE = 0.25;

    public static final double MAX_ACTOR_SCALE = 8;

    /** The longest fade of a level's light, which is a day. */
    public static final int MAX_FADE_TICKS = 24 * 60 * 60 * 20;

    public static final int MAX_NPCS_PER_OBJECT = 64;
    public static final int MAX_WANDER_CELLS = 32;
    public static final int MAX_RESPAWN_SECONDS = 7 * 24 * 60 * 60;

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

    /** The same check for a number with a fraction. NaN is never in range. */
    public static double checkRange(String what, double value, int min, int max) {
        if (!(value >= min && value <= max)) {
            throw new TerraceException(what + " is " + value + ", but must be from " + min + " to " + max);
        }
        return value;
    }
}
