package dev.terrace.world.map;

/** How much of a level's terrain a player is sent. */
public enum Fog {
    /** All within the view distance. */
    OPEN,
    /** Only what lies within the scope circle. */
    RADIUS,
    /** Only cells that the player has seen, as they were then. */
    SIGHT
}
