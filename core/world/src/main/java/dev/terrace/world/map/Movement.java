package dev.terrace.world.map;

/** How players move on a map. */
public enum Movement {
    /** From cell to cell, in eight directions. */
    GRID,
    /** As round bodies with a velocity, which slide along what they meet. */
    FREE
}
