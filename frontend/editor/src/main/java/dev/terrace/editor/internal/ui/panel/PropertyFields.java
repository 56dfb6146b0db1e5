package dev.terrace.editor.internal.ui.panel;

import dev.terrace.editor.internal.ui.widget.Form;
import dev.terrace.editor.internal.ui.widget.Icon;
import dev.terrace.editor.internal.ui.widget.Theme;
import dev.terrace.editor.internal.ui.widget.Widgets;
import dev.terrace.world.internal.object.Preset;
import dev.terrace.world.map.Property;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fields for the properties that an author gives an object. Lists are kept as they are. */
final class PropertyFields {
    private final Form form;
    private final Map<String, Preset.Choices> choices;
    private final Set<String> expanded;
    private final Consumer<Preset.Choices> editChoices;

    /** {@code expanded} holds the labels of the texts that have room for several lines, and a button adds to it. */
    PropertyFields(
            Form form,
            Map<String, Preset.Choices> choices,
            Set<String> expanded,
            Consumer<Preset.Choices> editChoices) {
        this.form = form;
        this.choices = choices;
        this.expanded = expanded;
        this.editChoices = editChoices;
    }

    Supplier<Map<String, Property>> add(Map<String, Property> properties) {
        if (!properties.isEmpty()) {
            form.note("Its own properties");
        }
        return members("", properties);
    }

    private Supplier<Map<String, Property>> members(String prefix, Map<String, Property> properties) {
        Map<String, Supplier<Property>> fields = new LinkedHashMap<>();
        properties.forEach((name, value) -> fields.put(
                name,
                value instanceof Property.Text text
                        ? as(text(prefix + name, choices.get(name), text.value()), Property.Text::new)
                        : field(prefix + name, value)));
        return () -> fields.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, field -> field.getValue().get()));
    }

    private Supplier<String> text(String label, Preset.@Nullable Choices offered, String value) {
        if (expanded.contains(label) || value.contains("\n") || value.contains("\r")) {
            return form.lines(label, value);
        }
        if (offered == null) {
            Supplier<String> field = form.text(label, value);
            form.addButton(Icon.DOWN, "Several lines", () -> expanded.add(label));
            return field;
        }
        List<String> all = Stream.concat(offered.values().stream(), Stream.of(value))
                .distinct()
                .toList();
        Supplier<String> field = form.choice(label, all, each -> each, value);
        form.addButton(Icon.SETTINGS, "Change the choices", () -> editChoices.accept(offered));
        return field;
    }

    private Supplier<Property> field(String name, Property value) {
        if (value instanceof Property.Group group) {
            return as(members(name + ".", group.members()), members -> new Property.Group(group.type(), members));
        }
        if (value instanceof Property.FilePath path) {
            return as(form.text(name, path.value()), Property.FilePath::new);
        }
        if (value instanceof Property.Whole whole) {
            return as(form.whole(name, whole.value()), Property.Whole::new);
        }
        if (value instanceof Property.Real real && Double.isFinite(real.value())) {
            return as(form.real(name, real.value()), Property.Real::new);
        }
        if (value instanceof Property.Flag flag) {
            return as(form.flag(name, flag.value()), Property.Flag::new);
        }
        if (value instanceof Property.Reference other) {
            return as(
                    form.whole(name, other.objectId(), Integer.MIN_VALUE, Integer.MAX_VALUE), Property.Reference::new);
        }
        if (value instanceof Property.Colour colour) {
            return form.parsed(
                    name,
                    "#" + HexFormat.of().toHexDigits(colour.argb()),
                    PropertyFields::colour,
                    "a colour such as #ff8800");
        }
        form.addRow(name, Widgets.label("kept as it is", Theme.QUIET));
        return () -> value;
    }

    private static Property colour(String text) {
        String digits = text.replaceFirst("^#", "");
        if (digits.length() != 6 && digits.length() != 8) {
            throw new NumberFormatException(text);
        }
        return new Property.Colour(Integer.parseUnsignedInt(digits.length() == 6 ? "ff" + digits : digits, 16));
    }

    private static <T> Supplier<Property> as(Supplier<T> field, Function<T, Property> property) {
        return () -> property.apply(field.get());
    }
}
