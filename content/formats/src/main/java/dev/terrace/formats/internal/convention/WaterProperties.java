package dev.terrace.formats.internal.convention;

import dev.terrace.formats.internal.rules.ImportRule;
import dev.terrace.formats.internal.rules.RuleMatcher;
import dev.terrace.formats.internal.source.PropertyValues;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.map.Property;
import java.util.Map;
import java.util.regex.Pattern;

/** The properties with which other games say that a tile or a layer is water. */
public final class WaterProperties {
    private static final Pattern WATER = Pattern.compile("(is)?water|swimmable");

    /** Tuxemon gives this property to all its water. The value is a speed, and so is often 0. */
    private static final String SURFABLE = "surfable";

    private WaterProperties() {}

    /** Whether a rule, its class or a property makes water of a tile. */
    public static boolean of(String className, Map<String, Property> properties, RuleMatcher rules) {
        Boolean ruled = rules.verdictOn(ImportRule.Meaning.WATER, className, properties);
        return ruled != null
                ? ruled
                : isWaterClass(className)
                        || properties.entrySet().stream().anyMatch(entry -> says(entry.getKey(), entry.getValue()));
    }

    /** Takes what says so from a layer's properties, which may also be {@code terrain = water}. */
    static boolean take(PropertyBag properties) {
        return properties.takeFlag("water").orElse(false)
                || properties
                        .take(value -> PropertyValues.text(value).equals("water") ? value : null, "terrain")
                        .isPresent();
    }

    private static boolean isWaterClass(String className) {
        return SourceNames.joined(className).equals("water");
    }

    /** Whether a class is the one that Tuxemon gives to areas of water. */
    static boolean isWaterArea(String className) {
        return SourceNames.joined(className).equals(SURFABLE);
    }

    private static boolean says(String name, Property value) {
        String words = SourceNames.joined(name);
        return words.equals(SURFABLE)
                ? !PropertyValues.text(value).equals("false")
                : WATER.matcher(words).matches() && Boolean.TRUE.equals(PropertyValues.flag(value));
    }
}
