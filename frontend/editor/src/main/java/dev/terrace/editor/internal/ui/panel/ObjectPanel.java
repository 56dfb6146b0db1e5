package dev.terrace.editor.internal.ui.panel;

import com.badlogic.gdx.scenes.scene2d.ui.TextField;
import com.kotcrab.vis.ui.widget.VisTable;
import dev.terrace.editor.internal.session.Editor;
import dev.terrace.editor.internal.tool.EditorState;
import dev.terrace.editor.internal.tool.ObjectEditor;
import dev.terrace.editor.internal.tool.RoleNames;
import dev.terrace.editor.internal.ui.dialog.ObjectDialogs;
import dev.terrace.editor.internal.ui.widget.Form;
import dev.terrace.editor.internal.ui.widget.LiveTable;
import dev.terrace.editor.internal.ui.widget.Theme;
import dev.terrace.editor.internal.ui.widget.Widgets;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.object.ObjectMerge;
import dev.terrace.world.internal.object.Preset;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The fields of the selected objects. A change is a step of the history, and holds only the fields that were changed,
 * so it takes back nothing that another builder has done meanwhile.
 */
final class ObjectPanel extends LiveTable {
    private final Editor editor;
    private final EditorState state;
    private final Set<String> expanded = new HashSet<>();
    private @Nullable OpenForm open;
    private int resets;

    ObjectPanel(Editor editor) {
        this.editor = editor;
        state = editor.state();
        pad(6);
    }

    /** Whether a field holds something that has not been sent. */
    boolean hasTypedText() {
        return open != null && getStage() != null && open.isChanged();
    }

    /** The fields are left alone while one is being typed in. Otherwise they follow the map, and keep the cursor. */
    @Override
    public void act(float seconds) {
        TextField focused =
                getStage().getKeyboardFocus() instanceof TextField field && field.isDescendantOf(this) ? field : null;
        if (hasTypedText()) {
            if (focused != null) {
                getChildren().forEach(child -> child.act(seconds));
                return;
            }
            // The value was refused, and the builder has been told why.
            resets++;
        }
        super.act(seconds);
        if (focused != null && focused.getStage() == null && findActor(focused.getName()) instanceof TextField again) {
            getStage().setKeyboardFocus(again);
            again.setSelection(
                    focused.getSelection().isEmpty() ? focused.getCursorPosition() : focused.getSelectionStart(),
                    focused.getCursorPosition());
        }
    }

    @Override
    protected Object contentKey() {
        List<MapObject> objects = editor.isReady() ? state.objects().selected() : List.of();
        return List.of(
                state.map().name(),
                objects,
                state.map().presets(Preset.Choices.class),
                editor.client().map().sprites().version(),
                Set.copyOf(expanded),
                resets);
    }

    @Override
    protected void populate() {
        List<MapObject> objects = editor.isReady() ? state.objects().selected() : List.of();
        open = objects.isEmpty() ? null : new OpenForm(objects);
        if (open == null) {
            add(Widgets.paragraph("Select objects (S), or place one (O), to edit them here.", Theme.QUIET))
                    .growX()
                    .pad(4);
            return;
        }
        VisTable buttons = new VisTable();
        buttons.add(Widgets.button("Add a property…", () -> dialogs().addProperty(expanded::add)))
                .padRight(6);
        if (objects.stream().anyMatch(object -> !object.properties().isEmpty())) {
            buttons.add(Widgets.button("Remove one…", () -> dialogs().removeProperty()));
        }
        add(open.form).growX().row();
        add(buttons).left().pad(8, 3, 0, 0);
    }

    private ObjectDialogs dialogs() {
        return new ObjectDialogs(editor, getStage());
    }

    /** The form for one selection. */
    private final class OpenForm {
        final Form form = new Form(() -> state.attempt(this::commit));
        private final String map = state.map().name();
        private final List<Integer> ids;
        private final Supplier<MapObject> fields;

        /** An import can make an object with a value that no field takes, such as a place past the edge of the world. */
        private final boolean validAtFirst;

        /** What the fields held when they were last sent or filled. */
        private MapObject sent;

        /** The object that the fields stand for, which may hold more than a field can show. */
        private MapObject shown;

        OpenForm(List<MapObject> objects) {
            ids = objects.stream().map(MapObject::id).toList();
            shown = objects.get(0);
            form.note(
                    objects.size() == 1
                            ? "This " + RoleNames.wordFor(shown.role()) + " has the id " + shown.id() + "."
                            : "The first of " + objects.size() + " objects. A change goes to them all.");
            Supplier<MapObject> object = new ObjectFields(editor, form).add(objects);
            Supplier<Map<String, Property>> properties = new PropertyFields(
                            form,
                            state.map().presets(Preset.Choices.class),
                            expanded,
                            choices -> dialogs().editChoices(choices))
                    .add(shown.properties());
            fields = () -> object.get().withProperties(properties.get());
            MapObject filled = read();
            sent = Objects.requireNonNullElse(filled, shown);
            validAtFirst = filled != null;
        }

        boolean isChanged() {
            MapObject now = read();
            return now == null ? validAtFirst : !now.equals(sent);
        }

        /** Null if a field is invalid. */
        private @Nullable MapObject read() {
            try {
                return fields.get();
            } catch (TerraceException toldOnCommit) {
                return null;
            }
        }

        private void commit() {
            if (!map.equals(state.map().name())) {
                throw new TerraceException("the object is on map " + map + ", which you have left");
            }
            MapObject typed = fields.get();
            state.objects()
                    .change(
                            "change " + ObjectEditor.inWords(ids.size()),
                            ids,
                            now -> ObjectMerge.CHANGE_WINS.of(sent, typed, now));
            boolean sameFields = typed.role().getClass() == sent.role().getClass();
            shown = ObjectMerge.CHANGE_WINS.of(sent, typed, shown);
            sent = typed;
            // Filling the table again would lose the click that has taken the focus from a field.
            if (sameFields
                    && ids.equals(state.objects().selected().stream()
                            .map(MapObject::id)
                            .toList())
                    && shown.equals(state.map().object(shown.id()))) {
                keep();
            }
        }
    }
}
