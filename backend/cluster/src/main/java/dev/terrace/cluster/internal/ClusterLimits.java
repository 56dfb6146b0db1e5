package dev.terrace.cluster.internal;

/** What a node spends at most. docs/limits.md lists them. */
public final class ClusterLimits {
    public static final int TICKET_SECONDS = 10;

    /** How long a player waits for its map to start on some node. */
    public static final int PLACEMENT_SECONDS = 25;

    public static final int JOIN_SECONDS = 60;
    public static final int DATABASE_WAIT_SECONDS = 5;

    /**
     * A node's statement that takes longer counts as a lost database, and a node that has lost it for so long leaves. Until
     * then a failed commit is tried again.
     */
    public static final int NODE_SILENCE_SECONDS = 10;

    /** A command's statement may take longer, as no player waits for it. */
    public static final int COMMAND_SILENCE_SECONDS = 600;

    /** How long a node counts as present after its last heartbeat. */
    public static final int HEARTBEAT_EXPIRY_SECONDS = 10;

    /** The default of {@code max_nodes}. */
    public static final int DEFAULT_NODES = 5;

    /** The largest cluster for which Pekko gives the resolver's times. */
    public static final int MAX_NODES = 1000;

    /** The number of shards over which maps are spread. All nodes must agree on it. */
    public static final int SHARDS = 1024;

    /**
     * How long a node may be silent while its commit holds rows of a game's tables. It is less than the time after which
     * the maps that wait for those rows would give up their own commits.
     */
    public static final int SILENT_LOCK_SECONDS = 3;

    /** How long an import waits for the servers of its maps to stop, before it replaces the maps under them. */
    public static final int MAP_STOP_SECONDS = 10;

    /** How long an importer may be silent while maps are stopped for it. The database then ends the import. */
    public static final int SILENT_IMPORT_SECONDS = 60;

    /** How long the database keeps the content of a generated instance, unless that still runs. */
    public static final int GENERATED_MAP_HOURS = 24;

    /** How many of a map's commits its log of changes holds. A node that falls further behind reads the whole map. */
    public static final int LOGGED_COMMITS = 128;

    /**
     * How long a player who stands still stays in its map's row of positions. By then to write it there with every commit
     * has cost about as much as to write its own row once.
     */
    public static final int PACKED_POSITION_SECONDS = 10;

    /** How long a map's server remembers the row of a player who does not change, to tell later whether it has only moved. */
    public static final int REMEMBERED_PLAYER_SECONDS = 300;

    private ClusterLimits() {}
}
