package dev.terrace.editor.internal.ui.panel;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.scenes.scene2d.Stage;
import dev.terrace.editor.internal.ui.widget.Form;
import dev.terrace.editor.internal.ui.widget.FormDialog;
import dev.terrace.editor.internal.ui.widget.Theme;
import dev.terrace.editor.internal.ui.widget.Widgets;
import dev.terrace.world.map.Property;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Fields for the properties that an author gives an object. Groups and lists are shown, and kept as they are. */
final class PropertyFields {
    private static final Map<String, Property> BLANKS = Map.of(
            "Text",
            new Property.Text(""),
            "Whole number",
            new Property.Whole(0),
            "Number",
            new Property.Real(0),
            "Flag",
            new Property.Flag(false),
            "Colour",
            new Property.Colour(Theme.WHITE),
            "Object id",
            new Property.Reference(0));

    private PropertyFields() {}

    static Supplier<Map<String, Property>> addTo(Form form, Map<String, Property> properties) {
        Map<String, Supplier<Property>> fields = new LinkedHashMap<>();
        if (!properties.isEmpty()) {
            form.note("Its own properties");
        }
        properties.forEach((name, value) -> fields.put(name, field(form, name, value)));
        return () -> fields.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, field -> field.getValue().get()));
    }

    static void askForNew(Stage stage, BiConsumer<String, Property> add) {
        Form form = new Form();
        Supplier<String> name = form.name("Name", "");
        Supplier<String> type =
                form.choice("Type", BLANKS.keySet().stream().sorted().toList(), each -> each, "Text");
        FormDialog.show(
                stage,
                "Add a property",
                form,
                "Add",
                () -> add.accept(name.get(), requireNonNull(BLANKS.get(type.get()))));
    }

    static void askToRemove(Stage stage, Set<String> names, Consumer<String> remove) {
        Form form = new Form();
        Supplier<String> name = form.choice("Property", List.copyOf(names), each -> each, "");
        FormDialog.show(stage, "Remove a property", form, "Remove", () -> remove.accept(name.get()));
    }

    private static Supplier<Property> field(Form form, String name, Property value) {
        if (value instanceof Property.Text text) {
            return as(form.text(name, text.value()), Property.Text::new);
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
