package dev.terrace.store.internal;

/**
 * A snapshot that has been read and checked, so that a commit which restores it cannot fail for damage. It also holds
 * what only the store that read it understands.
 */
public interface SnapshotContent {
    MapSnapshot snapshot();

    /** The map, with the chunks of those levels that were asked for, and its doors as builders left them. */
    PackedMap map();
}
