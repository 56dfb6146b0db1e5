package dev.terrace.world.actor;

import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A player as it logs in, which a listener of the {@code Joining} event may read and change.
 *
 * @param flightSources for each named source, the world tick at which it ends, or {@link #FOREVER}
 * @param lastStood where on this map the player last stood, or null
 * @param centre where in its cell free movement left it, or null for the middle
 */
public record SavedPlayer(
        String name,
        String map,
        CellPos position,
        boolean flying,
        Map<String, Long> flightSources,
        Set<Admission> admissions,
        Set<Status> statuses,
        @Nullable CellPos lastStood,
        @Nullable Point centre,
        Profile profile) {
    public static final long FOREVER = Long.MAX_VALUE;

    /** Permission to enter, and to see into, one private level. */
    public record Admission(String map, int z) {}

    public SavedPlayer {
        flightSources = Map.copyOf(flightSources);
        admissions = Set.copyOf(admissions);
        statuses = Set.copyOf(statuses);
    }

    /** A player in the middle of its cell, with the default profile. */
    public SavedPlayer(
            String name,
            String map,
            CellPos position,
            boolean flying,
            Map<String, Long> flightSources,
            Set<Admission> admissions,
            Set<Status> statuses,
            @Nullable CellPos lastStood) {
        this(name, map, position, flying, flightSources, admissions, statuses, lastStood, null, Profile.DEFAULT);
    }

    public static SavedPlayer newcomer(String name, String map, CellPos position) {
        return new SavedPlayer(name, map, position, false, Map.of(), Set.of(), Set.of(), null);
    }

    /** A copy of the player at another place. On another map, the place where it last stood is forgotten. */
    public SavedPlayer movedTo(String map, CellPos position) {
        CellPos stood = map.equals(this.map) ? lastStood : null;
        return new SavedPlayer(name, map, position, flying, flightSources, admissions, statuses, stood, null, profile);
    }

    public SavedPlayer withProfile(Profile profile) {
        return new SavedPlayer(
                name, map, position, flying, flightSources, admissions, statuses, lastStood, centre, profile);
    }
}
