package dev.terrace.sim.internal.check;

/**
 * A fault of authoring.
 *
 * @param place where in the map, such as {@code level 1} or {@code cell 3 4 0}
 */
public record Finding(Kind kind, String map, String place, String problem) {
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
