package dev.terrace.world.map;

/** How much of a level's terrain a player is sent. */
public enum Fog {
    /** The player is sent everything within the view distance. */
    OPEN,
    /** The player is sent only what lies within a fixed radius of it. */
    RADIUS,
    /** The player is sent only the cells that it has seen, as they were when it saw them. */
    SIGHT
}
