package dev.terrace.formats.internal.convention;

import dev.terrace.formats.internal.rules.ImportRule;
import dev.terrace.formats.internal.rules.PortalTarget;
import dev.terrace.formats.internal.rules.RuleMatcher;
import dev.terrace.formats.internal.rules.TargetPattern;
import dev.terrace.formats.internal.source.PropertyValues;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.map.Property;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a portal's target from one property that holds all of it, as other games write it. */
public final class PortalTargets {
    /** WorkAdventure's names, the older one last. */
    private static final Set<String> EXIT_PROPERTIES = Set.of("exiturl", "exitsceneurl");

    private static final TargetPattern FILE_AND_CELL = new TargetPattern("{map},{x},{y}");

    /** One of Tuxemon's actions. Its newer versions name the player first. */
    private static final Pattern TELEPORT = Pattern.compile("(?:transition_)?teleport +(?:player,)?(.+)");

    /** One of its conditions, without which the action belongs to a story and not to a place. */
    private static final Pattern STEPPED_ON = Pattern.compile("is (player_(at|moved)|char_(at|moved) player).*");

    private static final Pattern BETWEEN_SETTINGS = Pattern.compile("&");
    private static final Pattern WEB_ADDRESS = Pattern.compile("(\\p{Alpha}{2,}://|/[_@~]/).*");

    private PortalTargets() {}

    /** The target that a rule or a known property gives, or null. */
    public static @Nullable PortalTarget read(Map<String, Property> properties, RuleMatcher rules) {
        PortalTarget ruled = rules.targetIn(properties);
        if (ruled != null) {
            return ruled;
        }
        for (Map.Entry<String, Property> property : new TreeMap<>(properties).entrySet()) {
            String text = PropertyValues.asWritten(property.getValue());
            boolean holdsTarget = isExitProperty(property.getKey())
                    || Boolean.TRUE.equals(
                            rules.verdictOn(ImportRule.Meaning.PORTAL, property.getKey(), property.getValue()));
            if (holdsTarget && !text.isEmpty()) {
                return parse(text);
            }
            Matcher teleport = TELEPORT.matcher(text);
            if (teleport.matches() && isSteppedOn(properties)) {
                return FILE_AND_CELL.read(teleport.group(1));
            }
        }
        return null;
    }

    static boolean isExitProperty(String name) {
        return EXIT_PROPERTIES.contains(SourceNames.joined(name));
    }

    static boolean isOnTheWeb(PortalTarget target) {
        return WEB_ADDRESS.matcher(target.file()).matches();
    }

    private static boolean isSteppedOn(Map<String, Property> properties) {
        return properties.values().stream().map(PropertyValues::text).anyMatch(STEPPED_ON.asMatchPredicate());
    }

    /** Reads "cave.tmx", "cave.tmx#entry" or "cave.tmx,4,6". After the "#" there may also be settings, as in a URL. */
    private static PortalTarget parse(String text) {
        String[] parts = text.replace("%20", " ").split("#", 2);
        if (parts.length == 1) {
            return Objects.requireNonNullElse(FILE_AND_CELL.read(text), PortalTarget.toEntry(parts[0], ""));
        }
        return PortalTarget.toEntry(
                parts[0],
                BETWEEN_SETTINGS
                        .splitAsStream(parts[1])
                        .filter(part -> !part.isEmpty() && !part.contains("="))
                        .findFirst()
                        .orElse(""));
    }
}
