package dev.terrace.formats.internal.convention;

import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.Policy;
import dev.terrace.world.map.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** The properties that set a level's policy and its link to the level below. */
public final class LevelProperties {
    private static final String NO_FLIGHT = "no_flight";
    private static final String PRIVATE = "private";
    private static final String FOG = "fog";
    private static final String AMBIENT_LIGHT = "ambient_light";
    private static final String UNLINKED = "unlinked";

    private LevelProperties() {}

    /** Removes these properties from the bag, and returns the changes that they make to a level. */
    public static List<UnaryOperator<Level>> take(PropertyBag properties) {
        List<UnaryOperator<Level>> changes = new ArrayList<>();
        properties.takeFlag(NO_FLIGHT).ifPresent(on -> changes.add(ofPolicy(policy -> policy.withNoFlight(on))));
        properties.takeFlag(PRIVATE).ifPresent(on -> changes.add(ofPolicy(policy -> policy.withAdmittedOnly(on))));
        properties.takeChoice(Fog.class, FOG).ifPresent(fog -> changes.add(ofPolicy(policy -> policy.withFog(fog))));
        properties
                .takeInt(0, Policy.DAYLIGHT, AMBIENT_LIGHT)
                .ifPresent(light -> changes.add(ofPolicy(policy -> policy.withAmbientLight(light))));
        properties.takeFlag(UNLINKED).ifPresent(on -> changes.add(level -> level.withLinks(level.linksUp(), !on)));
        return changes;
    }

    /** The properties that {@link #take} and {@link WallProperty} read back as this level's settings, without those that have their default. */
    public static Map<String, Property> describe(MapDefinition map, Level level) {
        Map<String, Property> properties = new TreeMap<>(WallProperty.describe(level.walls()));
        Policy policy = level.policy();
        if (policy.noFlight()) {
            properties.put(NO_FLIGHT, new Property.Flag(true));
        }
        if (policy.admittedOnly()) {
            properties.put(PRIVATE, new Property.Flag(true));
        }
        if (policy.fog() != Policy.DEFAULT.fog()) {
            properties.put(FOG, PropertyValues.of(policy.fog()));
        }
        if (policy.ambientLight() != Policy.DAYLIGHT) {
            properties.put(AMBIENT_LIGHT, new Property.Whole(policy.ambientLight()));
        }
        if (map.level(level.z() - 1) != null && !map.isLinkedAbove(level.z() - 1)) {
            properties.put(UNLINKED, new Property.Flag(true));
        }
        return properties;
    }

    private static UnaryOperator<Level> ofPolicy(UnaryOperator<Policy> change) {
        return level -> level.withPolicy(change.apply(level.policy()));
    }
}
