package dev.terrace.sim.internal.model;

/** The limits of the rules. docs/limits.md lists them. */
public final class SimLimits {
    /** The radius is limited so that a row of a field of view fits in the 64 bits of a {@code long}. */
    public static final int MAX_VIEW_RADIUS_CELLS = 31;

    /** How many levels up or down sight and light reach. */
    public static final int MAX_DEPTH_LEVELS = 2;

    /** How many levels up or down a player is told of terrain, which reaches farther than its sight of actors. */
    public static final int MAX_TERRAIN_DEPTH_LEVELS = 8;

    public static final int MAX_ACTOR_SIDE_CELLS = 8;
    public static final int MAX_ACTION_TICKS = 1200;

    /** The slowest speed that an actor can be given, in thousandths of a cell a second. */
    public static final int MIN_SPEED_MILLICELLS_PER_SECOND = 50;

    public static final int MAX_SPEED_MILLICELLS_PER_SECOND = 60_000;

    /** How far one push goes on either axis. */
    public static final int MAX_PUSH_CELLS = 16;

    /** How many sideways steps settling takes before it sends an actor back to where it last stood. */
    public static final int MAX_SETTLING_STEPS = 8;

    /** How far from a crowded spawn, on either axis, an actor may be put. */
    public static final int MAX_SPAWN_SPREAD_CELLS = 96;

    /** After how many checks of cells in one tick of one map new NPCs with no room share searches with their neighbours. */
    public static final int MAX_SPAWN_CELL_CHECKS_PER_TICK = 262_144;

    /** How many cells one search for a path examines. */
    public static final int MAX_PATH_SEARCH_CELLS = 32_768;

    /** The same for a follower, for a way round other actors, and for a place near a crowded goal. */
    public static final int MAX_PURSUIT_SEARCH_CELLS = 8192;

    /** How far from its start, on either axis, one search for a path looks. */
    public static final int MAX_PATH_RANGE_CELLS = 128;

    /** After how many examined cells no more searches for NPCs start in one tick of one map. The others keep their turn. */
    public static final int MAX_PATH_CELLS_PER_TICK = 49_152;

    /** For how many steps' time neither an NPC nor the queue that it is in gets any nearer before it gives a walk up. */
    public static final int MAX_STALLED_STEPS = 40;

    /** How long a follower knows no way to its target before it gives up. */
    public static final int MAX_HOPELESS_PURSUIT_TICKS = 100;

    /** How far from its target a follower can be told to stay. */
    public static final int MAX_FOLLOW_DISTANCE_CELLS = 64;

    /** How many NPCs one order moves as a group. */
    public static final int MAX_GROUP_NPCS = 1024;

    /** How often an NPC finds its way blocked before it gives a walk up. */
    public static final int MAX_SETBACKS_PER_WALK = 16;

    /** How many open areas the checker lists between two levels. It counts the rest. */
    public static final int MAX_LISTED_OPENINGS = 100;

    /** How many cells with stairs that are only painted the checker lists on one level. */
    public static final int MAX_LISTED_PAINTED_STAIRS = 100;

    private SimLimits() {}
}
