package dev.terrace.editor.internal.ui.canvas;

/** What the canvas can show to help. */
public enum Aid {
    TILE_GRID,
    CHUNK_GRID,
    WALL_GRID,
    SOLID_CELLS,
    FLOORS,
    FLIGHT_COLUMNS,
    OBJECT_MARKS,
    LIGHTING,
    ISOMETRIC
}
