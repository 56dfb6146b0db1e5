package dev.terrace.formats.internal.convention;

import dev.terrace.formats.internal.source.PropertyValues;
import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.map.Property;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Properties from which each convention takes those that it understands. Names are compared without letter case. */
public final class PropertyBag {
    private final Map<String, Property> rest;

    public PropertyBag(Map<String, Property> properties) {
        rest = new TreeMap<>(properties);
    }

    /**
     * Removes and returns the value of the first property that has one of the names and that {@code reader} accepts.
     * The reader returns null to reject a value.
     */
    public <T> Optional<T> take(Function<Property, @Nullable T> reader, String... names) {
        for (String name : names) {
            for (Map.Entry<String, Property> entry : rest.entrySet()) {
                T value = SourceNames.fold(entry.getKey()).equals(name) ? reader.apply(entry.getValue()) : null;
                if (value != null) {
                    rest.remove(entry.getKey());
                    return Optional.of(value);
                }
            }
        }
        return Optional.empty();
    }

    /** Takes a whole number in a range. */
    public Optional<Integer> takeInt(int min, int max, String... names) {
        return take(value -> PropertyValues.integer(value, min, max), names);
    }

    public Optional<Boolean> takeFlag(String... names) {
        return take(PropertyValues::flag, names);
    }

    /** Takes a text that is not empty, as it was written. */
    public Optional<String> takeText(String... names) {
        return take(
                value -> value instanceof Property.Text text && !text.value().isEmpty() ? text.value() : null, names);
    }

    /** Takes the name of one of an enum's constants. */
    public <E extends Enum<E>> Optional<E> takeChoice(Class<E> choices, String... names) {
        return take(
                value -> Stream.of(choices.getEnumConstants())
                        .filter(choice -> SourceNames.fold(choice.name()).equals(PropertyValues.text(value)))
                        .findFirst()
                        .orElse(null),
                names);
    }

    /** Takes the property with exactly this name, for a caller that has read its value in another way. */
    public void remove(String name) {
        rest.remove(name);
    }

    public void removeIf(Predicate<String> ofName) {
        rest.keySet().removeIf(ofName);
    }

    /** What has not been taken. */
    public Map<String, Property> rest() {
        return Collections.unmodifiableMap(rest);
    }

    public void noteRest(ReportNotes omitted, String kind) {
        rest.keySet().forEach(name -> omitted.add(kind, SourceNames.quote(name)));
    }
}
