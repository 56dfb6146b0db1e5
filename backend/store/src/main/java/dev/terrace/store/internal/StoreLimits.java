package dev.terrace.store.internal;

/** The limits of what a store keeps. docs/limits.md lists them. */
public final class StoreLimits {
    /** Snapshots kept of one map that its source could make again: those left by importing the same source, unedited. */
    public static final int ROUTINE_SNAPSHOTS_PER_MAP = 20;

    /** All other snapshots kept of one map. They are counted apart, so that routine imports never push one out. */
    public static final int LASTING_SNAPSHOTS_PER_MAP = 100;

    private StoreLimits() {}
}
