package dev.terrace.editor.internal.ui.panel;

import com.badlogic.gdx.scenes.scene2d.ui.TextField;
import com.kotcrab.vis.ui.widget.VisCheckBox;
import com.kotcrab.vis.ui.widget.VisSelectBox;
import dev.terrace.editor.internal.session.Editor;
import dev.terrace.editor.internal.tool.EditorState;
import dev.terrace.editor.internal.tool.Placeable;
import dev.terrace.editor.internal.tool.ToolKind;
import dev.terrace.editor.internal.ui.widget.LiveTable;
import dev.terrace.editor.internal.ui.widget.Theme;
import dev.terrace.editor.internal.ui.widget.Widgets;
import dev.terrace.world.internal.object.Preset;
import dev.terrace.world.map.Role;
import java.util.List;
import java.util.function.Consumer;

/** The options of the present tool, and a line on how to use it. */
final class ToolOptions extends LiveTable {
    private final Editor editor;
    private final EditorState state;

    ToolOptions(Editor editor) {
        this.editor = editor;
        state = editor.state();
        left();
        setClip(true);
    }

    @Override
    protected Object contentKey() {
        return List.of(editor.tools().kind(), editor.portals().isPicking(), state.placing(), variants());
    }

    @Override
    protected void populate() {
        if (editor.portals().isPicking()) {
            add(Widgets.label("Click where the portal leads, on any map or level. Escape cancels.", Theme.GOLD))
                    .growX()
                    .minWidth(0)
                    .padLeft(6);
            return;
        }
        ToolKind kind = editor.tools().kind();
        if (kind == ToolKind.PLACE) {
            VisSelectBox<String> box = new VisSelectBox<>();
            List<Placeable> all = List.of(Placeable.values());
            box.setItems(all.stream().map(Widgets::word).toArray(String[]::new));
            box.setSelectedIndex(all.indexOf(state.placing()));
            Widgets.onChange(box, () -> state.setPlacing(all.get(box.getSelectedIndex())));
            add(box).size(96, 24).padRight(4);
            addVariants();
        } else if (kind == ToolKind.WALL || kind == ToolKind.POLYGON) {
            addWallOptions(kind == ToolKind.WALL);
        }
        add(Widgets.label(hintFor(kind), Theme.QUIET)).growX().minWidth(0).padLeft(6);
    }

    /** The sprites or templates among which the builder chooses what to place. */
    private List<String> variants() {
        return switch (state.placing()) {
            case NPC, SPAWNER -> editor.sprites().names();
            case TEMPLATE ->
                List.copyOf(state.map().presets(Preset.Template.class).keySet());
            default -> List.of();
        };
    }

    private void addVariants() {
        List<String> names = variants();
        if (names.isEmpty()) {
            return;
        }
        Preset.Template template = state.placing() == Placeable.TEMPLATE ? state.template() : null;
        Consumer<String> choose = template == null ? state::setSprite : state::setTemplate;
        VisSelectBox<String> box = new VisSelectBox<>();
        box.setItems(names.stream().map(Widgets::plain).toArray(String[]::new));
        box.setSelectedIndex(Math.max(0, names.indexOf(template == null ? state.sprite() : template.name())));
        Widgets.onChange(box, () -> choose.accept(names.get(box.getSelectedIndex())));
        add(box).size(140, 24).padRight(4);
    }

    private void addWallOptions(boolean hasWidth) {
        if (hasWidth) {
            TextField width = Widgets.textField(Integer.toString(state.wall().widthUnits()));
            width.setTextFieldFilter((field, typed) -> typed >= '0' && typed <= '9');
            width.setMaxLength(4);
            Widgets.onChange(
                    width,
                    () -> state.attempt(() -> state.setWall(new Role.Wall(
                            Integer.parseInt("0" + width.getText()),
                            state.wall().seeThrough()))));
            add(Widgets.label("Width", Theme.WHITE)).padRight(6);
            add(width).size(48, 24).padRight(10);
        }
        VisCheckBox seeThrough = new VisCheckBox("See-through", state.wall().seeThrough());
        Widgets.onChange(
                seeThrough, () -> state.setWall(new Role.Wall(state.wall().widthUnits(), seeThrough.isChecked())));
        add(seeThrough).padRight(6);
    }

    private String hintFor(ToolKind kind) {
        return switch (kind) {
            case BRUSH -> "Left and right button paint their brushes. Shift draws a line from the last cell.";
            case TERRAIN -> "The left button lays the terrain, and the right takes it away.";
            case ERASER -> "Erases on this layer. Shift draws a line from the last cell.";
            case LINE -> "Drag. Shift keeps it straight.";
            case RECTANGLE -> "Drag. Shift makes a square, and Ctrl leaves it hollow.";
            case FILL -> "Fills like cells on this layer, within the selection if there is one.";
            case PICKER -> "Click a tile, or drag out a stamp. Shift takes all layers.";
            case SELECT -> "Drag. Painting stays inside the selection until Escape.";
            case OBJECTS -> "Drag objects, vertices or a box. Shift selects more, or adds a vertex on an outline.";
            case PLACE ->
                switch (state.placing()) {
                    case NPC, SPAWNER -> "Click. It comes alive at once.";
                    case TEMPLATE -> "Click to place a copy. The Objects menu saves a template.";
                    default -> "Click, or drag out an area. Objects, doors and plates take the left brush's tile.";
                };
            case ROOM -> "Drag out its walls. From inside a room to the outside, it is a wing.";
            case DOOR -> "Click a wall.";
            case STAIRS -> "Click for stairs up, or with the right button down.";
            case ROOF -> "Click in a house, or drag. The right button takes roof away.";
            case WALL, POLYGON -> "Click its points. Enter ends it. Ctrl lifts the snap.";
        };
    }
}
