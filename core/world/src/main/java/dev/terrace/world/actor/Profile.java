package dev.terrace.world.actor;

import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.Property;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * The appearance, team and custom data that a game has given an actor. A player's profile is saved with it.
 *
 * @param appearance the name of its sprite
 * @param team its team, or empty for none; everyone who sees the actor is told it
 * @param data its custom data, which a {@code DataKey} reads and writes
 */
public record Profile(String appearance, String team, Map<String, Property> data) {
    public static final Profile DEFAULT = new Profile("player", "", Map.of());

    public Profile {
        WorldLimits.checkName("an appearance", appearance);
        WorldLimits.checkRange("the length of a team's name", team.length(), 0, WorldLimits.MAX_NAME_CHARS);
        data = Collections.unmodifiableMap(new TreeMap<>(data));
    }

    public Profile withAppearance(String appearance) {
        return new Profile(appearance, team, data);
    }

    public Profile withTeam(String team) {
        return new Profile(appearance, team, data);
    }

    public Profile withData(Map<String, Property> data) {
        return new Profile(appearance, team, data);
    }
}
