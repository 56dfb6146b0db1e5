package dev.terrace.editor.internal.tool;

/** What the placing tool puts down. */
public enum Placeable {
    /** The foreground tile, free of the grid's layers. */
    OBJECT,
    /** The map's one cell on which new players start. */
    START,
    SPAWN,
    PORTAL,
    LIGHT,
    DOOR,
    PLATE,
    TRIGGER
}
