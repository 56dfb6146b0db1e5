package dev.terrace.editor.internal.ui.canvas;

/** The overlays and ways of drawing that the builder can switch on in the canvas. */
public enum ViewOption {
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
