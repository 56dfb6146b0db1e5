package dev.terrace.sim.internal.check;

import dev.terrace.world.space.CellPos;

/**
 * A fault of authoring.
 *
 * @param place where in the map, such as {@code level 1} or {@code cell 3 4 0}
 * @param at a cell to look at; for a fault of a whole level, the one over or under the spawn
 */
public record Finding(Kind kind, String map, String place, CellPos at, String problem) {
    public enum Kind {
        ONE_WAY_LINK,
        GRIDS_DISAGREE,
        CEILING_OUTSIDE,
        OPEN_COLUMN,
        PORTAL_TO_NOWHERE,
        UNSTANDABLE_SPAWN,
        WALL_PAST_LIMIT
    }

    /** One line for the author. */
    public String describe() {
        return "map " + map + ", " + place + ": " + problem;
    }
}
