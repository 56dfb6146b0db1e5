package dev.terrace.formats.internal.rules;

import dev.terrace.formats.internal.rules.ImportRule.Meaning;
import dev.terrace.formats.internal.rules.ImportRule.Subject;
import dev.terrace.formats.internal.source.PropertyValues;
import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.world.map.Property;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Holds a source's names against the rules, and remembers which rules have matched. The maps of one game share a
 * matcher, so that a rule is reported only if it matches in none of them.
 */
public final class RuleMatcher {
    private final ImportRules rules;
    // Tiles are looked up on the thread that assembles chunks.
    private final Set<ImportRule> matched = ConcurrentHashMap.newKeySet();

    public static RuleMatcher none() {
        return new RuleMatcher(ImportRules.NONE);
    }

    public RuleMatcher(ImportRules rules) {
        this.rules = rules;
    }

    /** Whether a rule gives this meaning to the layer or group with this name. */
    public boolean hasLayer(Meaning meaning, String name) {
        return matchesName(meaning, Subject.LAYERS, name);
    }

    /** Whether a rule gives this meaning to a class. */
    public boolean hasClass(Meaning meaning, String name) {
        return !name.isEmpty() && matchesName(meaning, Subject.CLASSES, name);
    }

    /**
     * What the rules make of one property: true if it gives the meaning, false if a rule names it and it is switched
     * off, and null if it says nothing.
     */
    public @Nullable Boolean verdictOn(Meaning meaning, String name, Property value) {
        Boolean verdict = null;
        for (ImportRule rule : rules.rules()) {
            if (rule.meaning() != meaning
                    || rule.subject() != Subject.PROPERTIES
                    || !ImportRule.fits(rule.namePattern(), name)) {
                continue;
            }
            String wanted = rule.valuePattern();
            String text = value instanceof Property.FilePath path ? path.value() : PropertyValues.text(value);
            if (wanted == null ? !text.isEmpty() : ImportRule.fits(wanted, text)) {
                matched.add(rule);
                verdict = Boolean.TRUE.equals(verdict)
                        || wanted != null
                        || !Boolean.FALSE.equals(PropertyValues.flag(value));
            }
        }
        return verdict;
    }

    /**
     * What the rules make of a layer, tile or object with this class and these properties, or null if they say nothing.
     * A property outranks the class, and among properties a yes outranks a no.
     */
    public @Nullable Boolean verdictOn(Meaning meaning, String className, Map<String, Property> properties) {
        boolean byClass = hasClass(meaning, className);
        List<Boolean> verdicts = properties.entrySet().stream()
                .map(property -> verdictOn(meaning, property.getKey(), property.getValue()))
                .filter(Objects::nonNull)
                .toList();
        if (!verdicts.isEmpty()) {
            return verdicts.contains(true);
        }
        return byClass ? Boolean.TRUE : null;
    }

    /** The target that the first fitting pattern finds in one of these properties, or null. */
    public @Nullable PortalTarget targetIn(Map<String, Property> properties) {
        for (ImportRule rule : rules.rules()) {
            if (rule.subject() == Subject.TARGETS) {
                TargetPattern pattern = new TargetPattern(rule.pattern());
                for (Property value : new TreeMap<>(properties).values()) {
                    PortalTarget target = pattern.read(PropertyValues.asWritten(value));
                    if (target != null) {
                        matched.add(rule);
                        return target;
                    }
                }
            }
        }
        return null;
    }

    /** Warns of each rule that has matched nothing so far. */
    public void reportUnmatched(ReportNotes warnings) {
        rules.rules().stream()
                .filter(rule -> !matched.contains(rule))
                .forEach(rule -> warnings.add("rules in " + ImportRules.FILE_NAME + " match nothing", rule.describe()));
    }

    private boolean matchesName(Meaning meaning, Subject subject, String name) {
        List<ImportRule> fitting = rules.rules().stream()
                .filter(rule ->
                        rule.meaning() == meaning && rule.subject() == subject && ImportRule.fits(rule.pattern(), name))
                .toList();
        matched.addAll(fitting);
        return !fitting.isEmpty();
    }
}
