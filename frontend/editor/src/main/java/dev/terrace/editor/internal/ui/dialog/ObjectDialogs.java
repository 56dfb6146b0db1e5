package dev.terrace.editor.internal.ui.dialog;

import com.badlogic.gdx.scenes.scene2d.Stage;
import dev.terrace.editor.internal.session.Editor;
import dev.terrace.editor.internal.tool.EditorState;
import dev.terrace.editor.internal.tool.ObjectEditor;
import dev.terrace.editor.internal.tool.Placeable;
import dev.terrace.editor.internal.tool.ToolKind;
import dev.terrace.editor.internal.ui.widget.Form;
import dev.terrace.editor.internal.ui.widget.FormDialog;
import dev.terrace.editor.internal.ui.widget.Theme;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.object.Preset;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** The dialogs for templates, and for the properties of the selected objects. */
public final class ObjectDialogs {
    private enum PropertyType {
        TEXT,
        TEXT_OF_SEVERAL_LINES,
        CHOICE,
        WHOLE_NUMBER,
        NUMBER,
        FLAG,
        COLOUR,
        OBJECT_ID
    }

    private final Editor editor;
    private final EditorState state;
    private final Stage stage;

    public ObjectDialogs(Editor editor, Stage stage) {
        this.editor = editor;
        this.stage = stage;
        state = editor.state();
    }

    /**
     * Puts back what play changed. An editor is told only of the actors in its sight, so it asks first in any world that
     * others can join.
     */
    public void putBack(boolean othersCanJoin) {
        if (!othersCanJoin) {
            state.objects().putBack();
            return;
        }
        FormDialog.ask(
                stage,
                "Put back what play changed",
                "This puts back " + ObjectEditor.inWords(state.objects().countToPutBack())
                        + " for all who play on this server. An object that goes back loses the data that the game put on it. Ctrl+Z undoes it.",
                "Put back",
                state.objects()::putBack);
    }

    public void saveTemplate() {
        MapObject first = state.objects().copy().objects().get(0);
        Form form = new Form();
        Supplier<String> name = form.name("Name", first.kind().isEmpty() ? first.name() : first.kind());
        form.note("Every builder can then place copies, on any map. It replaces a template of the same name.");
        FormDialog.show(stage, "Save as a template", form, "Save", () -> {
            state.objects().saveTemplate(name.get());
            state.setPlacing(Placeable.TEMPLATE);
            editor.tools().choose(ToolKind.PLACE);
        });
    }

    public void removeTemplate() {
        List<String> names =
                List.copyOf(state.map().presets(Preset.Template.class).keySet());
        if (names.isEmpty()) {
            throw new TerraceException("the world has no template");
        }
        Form form = new Form();
        Supplier<String> name = form.choice("Template", names, each -> each, "");
        FormDialog.show(
                stage,
                "Remove a template",
                form,
                "Remove",
                () -> state.objects().putPreset(new Preset.Template(name.get(), List.of())));
    }

    /** {@code whenSeveralLines} is given the name of a text that is to have room for them. */
    public void addProperty(Consumer<String> whenSeveralLines) {
        Form form = new Form();
        Supplier<String> name = form.name("Name", "");
        Supplier<PropertyType> type = form.choice("Type", PropertyType.TEXT);
        Supplier<List<String>> choices = choicesField(form, List.of());
        form.note("Choices have commas between them. They are offered for this name on every object of the world.");
        FormDialog.show(stage, "Add a property", form, "Add", () -> {
            addProperty(name.get(), type.get(), choices.get());
            if (type.get() == PropertyType.TEXT_OF_SEVERAL_LINES) {
                whenSeveralLines.accept(name.get());
            }
        });
    }

    public void removeProperty() {
        List<String> names = state.objects().selected().stream()
                .flatMap(object -> object.properties().keySet().stream())
                .distinct()
                .sorted()
                .toList();
        Form form = new Form();
        Supplier<String> name = form.choice("Property", names, each -> each, "");
        FormDialog.show(
                stage,
                "Remove a property",
                form,
                "Remove",
                () -> state.objects().removeProperty(name.get()));
    }

    public void editChoices(Preset.Choices old) {
        Form form = new Form();
        Supplier<List<String>> choices = choicesField(form, old.values());
        form.note("Put commas between them. With none, the property is any text. Objects keep their values.");
        FormDialog.show(
                stage,
                "The choices of " + old.name(),
                form,
                "Set",
                () -> state.objects().putPreset(new Preset.Choices(old.name(), choices.get())));
    }

    private void addProperty(String name, PropertyType type, List<String> typedChoices) {
        Preset.Choices known = state.map().presets(Preset.Choices.class).get(name);
        List<String> choices = typedChoices.isEmpty() && known != null ? known.values() : typedChoices;
        if (type == PropertyType.CHOICE && choices.isEmpty()) {
            throw new TerraceException("Choices is empty");
        }
        Property value = switch (type) {
            case TEXT, CHOICE -> new Property.Text(choices.isEmpty() ? "" : choices.get(0));
            case TEXT_OF_SEVERAL_LINES -> new Property.Text("");
            case WHOLE_NUMBER -> new Property.Whole(0);
            case NUMBER -> new Property.Real(0);
            case FLAG -> new Property.Flag(false);
            case COLOUR -> new Property.Colour(Theme.WHITE);
            case OBJECT_ID -> new Property.Reference(0);
        };
        Preset preset = typedChoices.isEmpty() ? null : new Preset.Choices(name, choices);
        state.history().asOneStep("add the property " + name, () -> {
            state.objects().addProperty(name, value);
            if (preset != null) {
                state.objects().putPreset(preset);
            }
        });
    }

    private static Supplier<List<String>> choicesField(Form form, List<String> values) {
        Supplier<String> text = form.text("Choices", String.join(", ", values));
        return () -> Pattern.compile(",")
                .splitAsStream(text.get())
                .map(String::strip)
                .filter(each -> !each.isEmpty())
                .distinct()
                .toList();
    }
}
