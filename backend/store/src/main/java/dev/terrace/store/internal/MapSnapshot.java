package dev.terrace.store.internal;

import java.time.Instant;

/**
 * A copy of a map, kept when it was replaced or deleted.
 *
 * @param id greater for a later snapshot, and never used again
 * @param reason what happened to the map, for people to read
 */
public record MapSnapshot(long id, String map, Instant time, String reason) {}
