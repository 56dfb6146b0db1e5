package dev.terrace.formats.internal.source;

import dev.terrace.world.internal.HeapShare;

/** The limits of what an import reads. docs/limits.md lists them. */
public final class FormatLimits {
    /** Largest map, tileset or template file. */
    public static final long MAX_FILE_BYTES = 4L << 30;

    /** What the import of one map holds of its source and makes of it, by a high estimate. */
    public static final HeapShare MAX_MEMORY = new HeapShare(70);

    /** Deepest nesting of elements, such as groups in groups or properties in properties. */
    public static final int MAX_NESTING = 64;

    /** Most elements in one file, not counting the cells of tile layers. */
    public static final int MAX_ELEMENTS = 2_000_000;

    /** Longest text of one element, not counting the cells of tile layers. */
    public static final int MAX_TEXT_CHARS = 16 << 20;

    /** Longest tag with its attributes, or comment, in XML. The parser holds such a thing whole. */
    public static final int MAX_TAG_BYTES = 16 << 20;

    /** Most cells in all layers together, empty ones included. It also bounds what layer data decompresses to. */
    public static final int MAX_CELLS = 1 << 30;

    /** Most chunks that hold a tile, counted once for each layer. */
    public static final int MAX_LAYER_CHUNKS = 1 << 20;

    public static final int MAX_TILESETS = 4096;

    /** Most layers and groups in one Tiled map, over all its levels. */
    public static final int MAX_SOURCE_LAYERS = 16_384;

    /** Most maps in a world file. */
    public static final int MAX_WORLD_MAPS = 16_384;

    /** Most maps that one import makes of a game. */
    public static final int MAX_GAME_MAPS = 1024;

    /** Most characters that a world file's pattern looks at to match one file's name. */
    public static final int MAX_PATTERN_STEPS = 1_000_000;

    /** Most walls that the collision shapes of tiles in cells become. Past it, cells are solid or open instead. */
    public static final int MAX_TILE_WALLS = 65_536;

    /** Most different tiles that a map places. */
    public static final int MAX_PLACED_TILE_TYPES = 1 << 17;

    /** Most tiles that are kept, for editors and scripts, although the map does not place them. */
    public static final int MAX_SPARE_TILE_TYPES = 8192;

    public static final int MAX_BITFIGHTER_FILE_BYTES = 64 << 20;

    /** Most teams in a Bitfighter level. */
    public static final int MAX_TEAMS = 256;

    /** Most different stacks, with their offsets and flips, in a layer whose tiles are placed one by one. */
    public static final int MAX_STACKS_PER_LAYER = 1 << 20;

    /** Largest image that an import draws itself: a stand-in for a tileset, or an entity's picture. */
    public static final int MAX_DRAWN_PIXELS = 1 << 25;

    public static final long MAX_LDTK_FILE_BYTES = 1L << 30;
    public static final int MAX_LDTK_LEVEL_CELLS = 1 << 22;

    /** Most copies of a repeating background in one LDtk level. */
    public static final int MAX_BACKGROUND_COPIES = 1024;

    /** Most files and folders that are searched for maps. */
    public static final int MAX_FOLDER_ENTRIES = 200_000;

    public static final int MAX_ATRINIK_MAPS = 8192;
    public static final int MAX_ATRINIK_MAP_SIDE_CELLS = 512;
    public static final long MAX_ATRINIK_FILE_BYTES = 32 << 20;

    /** The custom properties of all of a map's tile types, with 32 more for each value. Those past it are left out. */
    public static final int MAX_TILE_PROPERTY_CHARS = 8 << 20;

    public static final int MAX_RULES_FILE_BYTES = 64 << 10;

    /** Most names in all the lists of a rules file. */
    public static final int MAX_RULES = 256;

    /** Most values in the defaults of one class of a Tiled project, with those of the classes that it holds. */
    public static final int MAX_CLASS_VALUES = 4096;

    /** Most values that the classes in one element's properties add to them as defaults. */
    public static final int MAX_DEFAULT_VALUES = 65_536;

    /** Most points of one polygon or polyline. */
    public static final int MAX_SHAPE_POINTS = 1 << 17;

    /** Most words of a name, or steps of a path, that are told apart. */
    public static final int MAX_NAME_PARTS = 256;

    /** Most cells that one layer marks as starts, entries and exits. */
    public static final int MAX_MARKED_CELLS = 65_536;

    private FormatLimits() {}
}
