package dev.terrace.sim.internal.check;

import dev.terrace.world.space.CellPos;

/**
 * A mistake that the checker found in a map.
 *
 * @param place where it is in words, such as {@code level 1} or {@code cell 3 4 0}
 * @param at a cell to show the author; for a mistake in a whole level, the cell above or below the spawn
 */
public record Finding(Kind kind, String map, String place, CellPos at, String problem) {
    public enum Kind {
        ONE_WAY_LINK,
        GRIDS_DISAGREE,
        CEILING_OUTSIDE,
        OPEN_COLUMN,
        PORTAL_TO_NOWHERE,
        UNUSABLE_DOOR,
        UNUSABLE_STAIRS,
        UNSTANDABLE_SPAWN,
        WALL_PAST_LIMIT
    }

    /** Describes the mistake in one line, for the map's author. */
    public String describe() {
        return "map " + map + ", " + place + ": " + problem;
    }
}
