package dev.terrace.world.internal;

import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Defines how custom data is laid out among properties. The values that clients may know are kept in two reserved
 * groups, and everything else is secret. The audience is thereby saved with the value, and a property that no game has
 * named is never sent.
 */
public final class CustomData {
    public static final String FOR_EVERYONE = "for_everyone";
    public static final String FOR_OWNER = "for_owner";

    /** The property that names the script with which an object goes. */
    public static final String ADDED_BY_SCRIPT = "added_by_script";

    private static final List<String> GROUPS = List.of(FOR_EVERYONE, FOR_OWNER);

    private CustomData() {}

    /** Whether a script added the object, and removes it when it ends. */
    public static boolean goesWithScript(MapObject object) {
        return object.properties().containsKey(ADDED_BY_SCRIPT);
    }

    public static void checkName(String name) {
        if (GROUPS.contains(WorldLimits.checkName("a key's name", name))) {
            throw new TerraceException(name + " is reserved, and cannot name a key");
        }
    }

    /**
     * Throws a {@link TerraceException} if a value that is new in {@code after} cannot be stored and sent. Unchanged
     * values are not checked, because they may have been stored before the limit existed.
     */
    public static void checkChanges(Map<String, Property> before, Map<String, Property> after) {
        after.forEach((name, value) -> {
            if (GROUPS.contains(name) && value instanceof Property.Group group) {
                group.members().forEach((member, inGroup) -> checkChange(before, member, inGroup));
            } else {
                checkChange(before, name, value);
            }
        });
    }

    private static void checkChange(Map<String, Property> before, String name, Property value) {
        if (isDeeperThan(WorldLimits.MAX_DATA_DEPTH, value) && !value.equals(find(before, name))) {
            throw new TerraceException(name + " has more than " + WorldLimits.MAX_DATA_DEPTH
                    + " levels of groups and lists within each other");
        }
    }

    private static boolean isDeeperThan(int levels, Property value) {
        Collection<Property> parts;
        if (value instanceof Property.Group group) {
            parts = group.members().values();
        } else if (value instanceof Property.Items items) {
            parts = items.values();
        } else {
            return false;
        }
        return levels == 0 || parts.stream().anyMatch(part -> isDeeperThan(levels - 1, part));
    }

    public static @Nullable Property find(Map<String, Property> data, String name) {
        for (String group : GROUPS) {
            Property value = membersOf(data, group).get(name);
            if (value != null) {
                return value;
            }
        }
        return data.get(name);
    }

    /**
     * Returns a copy of the data in which a name has this value, and has it only in the given group. A null group makes
     * the value secret, and a null value removes it.
     */
    public static Map<String, Property> with(
            Map<String, Property> data, String name, @Nullable String group, @Nullable Property value) {
        Map<String, Property> result = new TreeMap<>(data);
        result.compute(name, (key, old) -> group == null ? value : null);
        for (String each : GROUPS) {
            Map<String, Property> members = new TreeMap<>(membersOf(data, each));
            members.compute(name, (key, old) -> each.equals(group) ? value : null);
            result.compute(each, (key, old) -> members.isEmpty() ? null : new Property.Group("", members));
        }
        return result;
    }

    /** Returns a copy of the data that holds only one group, still under the group's name. */
    public static Map<String, Property> only(Map<String, Property> data, String group) {
        return data.get(group) instanceof Property.Group members ? Map.of(group, members) : Map.of();
    }

    private static Map<String, Property> membersOf(Map<String, Property> data, String group) {
        return data.get(group) instanceof Property.Group found ? found.members() : Map.of();
    }
}
