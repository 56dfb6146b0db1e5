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
import dev.terrace.world.map.Role;
import java.util.List;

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
        return List.of(editor.toolKind(), editor.portals().isPicking());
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
        ToolKind kind = editor.toolKind();
        if (kind == ToolKind.PLACE) {
            VisSelectBox<String> box = new VisSelectBox<>();
            List<Placeable> all = List.of(Placeable.values());
            box.setItems(all.stream().map(Widgets::word).toArray(String[]::new));
            box.setSelectedIndex(all.indexOf(state.placing()));
            Widgets.onChange(box, () -> state.setPlacing(all.get(box.getSelectedIndex())));
            add(box).size(96, 24).padRight(4);
        } else if (kind == ToolKind.WALL || kind == ToolKind.POLYGON) {
            addWallOptions(kind == ToolKind.WALL);
        }
        add(Widgets.label(hintFor(kind), Theme.QUIET)).growX().minWidth(0).padLeft(6);
    }

    private void addWallOptions(boolean hasWidth) {
        if (hasWidth) {
            TextField width = Widgets.textField(Integer.toString(state.wall().widthUnits()));
            width.setTextFieldFilter((field, typed) -> typed >= '0' && typed <= '9');
            width.setMaxLength(4);
            Widgets.onChange(
                    width,
                    () -> editor.attempt(() -> state.setWall(new Role.Wall(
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

    private static String hintFor(ToolKind kind) {
        return switch (kind) {
            case BRUSH -> "Left and right button paint their brushes. Shift draws a line from the last cell.";
            case TERRAIN -> "The left button lays the terrain, and the right takes it away.";
            case ERASER -> "Erases on this layer. Shift draws a line from the last cell.";
            case LINE -> "Drag. Shift keeps it straight.";
            case RECTANGLE -> "Drag. Shift makes a square, and Ctrl leaves it hollow.";
            case FILL -> "Fills like cells on this layer, within the selection if there is one.";
            case PICKER -> "Click a tile, or drag out a stamp. Shift takes all layers.";
            case SELECT -> "Drag. Painting stays inside the selection until Escape.";
            case OBJECTS -> "Drag objects and vertices. Shift adds a vertex, and the right button removes one.";
            case PLACE -> "Click, or drag out an area. Objects, doors and plates take the left brush's tile.";
            case ROOM -> "Drag out its walls. From inside a room to the outside, it is a wing.";
            case DOOR -> "Click a wall.";
            case STAIRS -> "Click for stairs up, or with the right button down.";
            case ROOF -> "Click in a house, or drag. The right button takes roof away.";
            case WALL, POLYGON -> "Click its points. Enter ends it. Ctrl lifts the snap.";
        };
    }
}
