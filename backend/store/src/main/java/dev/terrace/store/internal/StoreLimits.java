package dev.terrace.store.internal;

import dev.terrace.world.internal.HeapShare;

/** The limits of what a store keeps. docs/limits.md lists them. */
public final class StoreLimits {
    /** Snapshots kept of one map that its source could make again: those left by importing the same source, unedited. */
    public static final int ROUTINE_SNAPSHOTS_PER_MAP = 20;

    /** The other snapshots that commands leave of one map. They are counted apart, so that routine imports never push one out. */
    public static final int LASTING_SNAPSHOTS_PER_MAP = 100;

    public static final int DAILY_SNAPSHOTS_PER_MAP = 100;

    /** As many as a builder's history has steps. */
    public static final int UNDO_SNAPSHOTS_PER_MAP = 1000;

    public static final int NAMED_SNAPSHOTS_PER_MAP = 1000;

    /** A larger map gets no daily snapshot, since that would hold up the saving of the whole world for seconds. */
    public static final int MAX_CHUNKS_OF_DAILY_SNAPSHOT = 65_536;

    /** How long a write waits for that of another process, which may be a server's swap of a large import. */
    public static final int WRITE_WAIT_SECONDS = 120;

    /** How long an import waits for the server that has the world open to begin its swap. */
    public static final int SWAP_WAIT_SECONDS = 30;

    /** The files of all of a world's scripts and modules. */
    public static final HeapShare MAX_SCRIPT_FILES_MEMORY = new HeapShare(10);

    private StoreLimits() {}
}
