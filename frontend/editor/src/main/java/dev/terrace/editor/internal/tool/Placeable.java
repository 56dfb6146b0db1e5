package dev.terrace.editor.internal.tool;

/** What the placing tool puts down. */
public enum Placeable {
    /** A scenery object that shows the foreground brush's tile, and that can be moved off the grid. */
    OBJECT,
    /** The map's one cell on which new players start. */
    START,
    SPAWN,
    PORTAL,
    LIGHT,
    DOOR,
    PLATE,
    TRIGGER,
    NPC,
    /** Several NPCs that wander, and come back when a game removes them. */
    SPAWNER,
    TEMPLATE
}
