package dev.terrace.editor.internal;

/** The limits of the editor. docs/limits.md lists them. */
public final class EditorLimits {
    /** Most cells that one stroke, fill or copy covers. */
    public static final int MAX_STROKE_CELLS = 1 << 17;

    /** Most steps that can be undone. The oldest are forgotten past this, or past {@link #MAX_UNDO_CELLS}. */
    public static final int MAX_UNDO_STEPS = 1000;

    public static final int MAX_UNDO_CELLS = 1 << 20;

    public static final int MAX_TILES_PER_TILESET = 16_384;

    /** The sides of a new map's cells. The built-in tiles are scaled to them. */
    public static final int MIN_CELL_SIDE_PX = 4;

    public static final int MAX_CELL_SIDE_PX = 128;

    /** A larger shape shows only its outline while it is dragged. */
    public static final int MAX_PREVIEW_CELLS = 4096;

    /** Walls around more cells than this enclose a yard or a town, and not a room. */
    public static final int MAX_ROOM_CELLS = 1024;

    /** Most cells under one roof. */
    public static final int MAX_ROOF_CELLS = 16_384;

    /** The widest door that cuts a wall, and the thickest polygon wall that it cuts through. */
    public static final int MAX_DOORWAY_CELLS = 4;

    /** Most painted doors and stairs that one stroke makes into working ones. */
    public static final int MAX_PAINTED_PASSAGES = 16;

    public static final int MAX_ISLAND_SIDE_CELLS = 1024;

    /** Most entries of a folder that the dialog for choosing a file lists. */
    public static final int MAX_LISTED_FILES = 500;

    /** Most objects that are copied or duplicated at a time. */
    public static final int MAX_COPIED_OBJECTS = 10_000;

    private EditorLimits() {}
}
