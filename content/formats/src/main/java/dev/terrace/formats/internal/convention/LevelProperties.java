package dev.terrace.formats.internal.convention;

import dev.terrace.formats.internal.source.PropertyValues;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.LevelLook;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.Policy;
import dev.terrace.world.map.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The properties that set a level's policy, its look and its link to the level below. */
public final class LevelProperties {
    private static final String NO_FLIGHT = "no_flight";
    private static final String PRIVATE = "private";
    private static final String FOG = "fog";
    private static final String AMBIENT_LIGHT = "ambient_light";
    private static final String ISOMETRIC_VIEW = "isometric_view";
    private static final String ACTOR_SCALE = "actor_scale";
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
        properties
                .takeFlag(ISOMETRIC_VIEW)
                .ifPresent(
                        on -> changes.add(level -> level.withLook(level.look().withIsometricView(on))));
        properties
                .take(LevelProperties::scaleOf, ACTOR_SCALE)
                .ifPresent(scale ->
                        changes.add(level -> level.withLook(level.look().withActorScale(scale))));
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
        LevelLook look = level.look();
        if (look.isometricView() != LevelLook.IsometricView.AUTO) {
            properties.put(ISOMETRIC_VIEW, new Property.Flag(look.isometricView() == LevelLook.IsometricView.ON));
        }
        if (look.actorScale() != 0) {
            properties.put(ACTOR_SCALE, new Property.Real(look.actorScale()));
        }
        return properties;
    }

    private static @Nullable Double scaleOf(Property value) {
        Double scale = PropertyValues.number(value);
        return scale != null && LevelLook.isScale(scale) ? scale : null;
    }

    private static UnaryOperator<Level> ofPolicy(UnaryOperator<Policy> change) {
        return level -> level.withPolicy(change.apply(level.policy()));
    }
}
