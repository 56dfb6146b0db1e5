package dev.terrace.protocol.internal.message;

import org.jspecify.annotations.Nullable;

/**
 * What a player is told about itself, and nobody else is.
 *
 * @param flightForbidden whether the level's policy or the map's ceiling forbids taking off here
 * @param lowestLevel the lowest level that the player may know now
 * @param highestLevel the highest level that the player may know now
 * @param targetId the actor that the player has selected, or null
 */
public record OwnState(
        boolean canFly,
        boolean paralyzed,
        boolean darkSight,
        boolean flightForbidden,
        int lowestLevel,
        int highestLevel,
        @Nullable Integer targetId) {
    /** What a client assumes until the server has placed its player. */
    public static final OwnState NONE = new OwnState(false, false, false, false, 0, 0, null);
}
