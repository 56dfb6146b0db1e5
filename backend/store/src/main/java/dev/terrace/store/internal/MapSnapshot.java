package dev.terrace.store.internal;

import java.time.Instant;
import java.util.UUID;

/**
 * A copy of a map as it once was.
 *
 * @param id greater for a later snapshot, and never used again
 * @param key what an editor names it by, which the editor may choose before it is taken
 * @param reason its name, or what happened to the map, for people to read
 */
public record MapSnapshot(long id, UUID key, Kind kind, String map, Instant time, String reason) {
    /** Why it was taken. Each kind has its own limit, so that one never pushes out another. */
    public enum Kind {
        /** An import of the same source replaced the unedited map, so that source could make it again. */
        ROUTINE(StoreLimits.ROUTINE_SNAPSHOTS_PER_MAP),
        /** A command replaced or removed a map that its source could not make again. */
        LASTING(StoreLimits.LASTING_SNAPSHOTS_PER_MAP),
        /** A builder was about to make its first change of the day. */
        DAILY(StoreLimits.DAILY_SNAPSHOTS_PER_MAP),
        /** A step in a builder's history needs it. */
        UNDO(StoreLimits.UNDO_SNAPSHOTS_PER_MAP),
        /** A builder asked for it. It stays until it is deleted, and the server refuses to take too many. */
        NAMED(Integer.MAX_VALUE);

        private final int keptPerMap;

        Kind(int keptPerMap) {
            this.keptPerMap = keptPerMap;
        }

        public int keptPerMap() {
            return keptPerMap;
        }
    }

    /** What is known of a snapshot that is still to be taken. */
    public record Label(UUID key, Kind kind, String reason) {}

    /** How the reason ends if an import did not carry over all that games had stored. */
    public static final String DROPPED_DATA = "data on objects that the new map lacks";

    public boolean holdsDroppedData() {
        return reason.endsWith(DROPPED_DATA);
    }
}
