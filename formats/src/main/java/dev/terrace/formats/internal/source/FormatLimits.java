package dev.terrace.formats.internal.source;

/** The limits of what an import reads. docs/limits.md lists them. */
public final class FormatLimits {
    /** Largest map, tileset or template file. */
    public static final long MAX_FILE_BYTES = 4L << 30;

    /** Deepest nesting of elements, such as groups in groups or properties in properties. */
    public static final int MAX_NESTING = 64;

    /** Most elements in one file, not counting the cells of tile layers. */
    public static final int MAX_ELEMENTS = 2_000_000;

    /** Longest text of one element, not counting the cells of tile layers. */
    public static final int MAX_TEXT_CHARS = 16 << 20;

    /** Most cells in all layers together, empty ones included. It also bounds what layer data decompresses to. */
    public static final int MAX_CELLS = 1 << 30;

    /** Most chunks that hold a tile, counted once for each layer. */
    public static final int MAX_LAYER_CHUNKS = 1 << 20;

    public static final int MAX_TILESETS = 4096;

    /** Most different tiles that a map places. */
    public static final int MAX_PLACED_TILE_TYPES = 1 << 17;

    /** Most tiles that are kept, for editors and scripts, although the map does not place them. */
    public static final int MAX_SPARE_TILE_TYPES = 8192;

    public static final int MAX_BITFIGHTER_FILE_BYTES = 64 << 20;

    /** Most teams in a Bitfighter level. */
    public static final int MAX_TEAMS = 256;

    private FormatLimits() {}
}
