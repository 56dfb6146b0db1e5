package dev.terrace.store.internal;

import java.time.Instant;

/**
 * A copy of a map, kept when it was replaced or deleted.
 *
 * @param id greater for a later snapshot, and never used again
 * @param reason what happened to the map, for people to read
 */
public record MapSnapshot(long id, String map, Instant time, String reason) {
    /** How the reason ends if an import did not carry over all that games had stored. */
    public static final String DROPPED_DATA = "data on objects that the new map lacks";

    public boolean holdsDroppedData() {
        return reason.endsWith(DROPPED_DATA);
    }
}
