package dev.terrace.editor.internal.ui.command;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.SelectBox;
import com.badlogic.gdx.scenes.scene2d.ui.TextField;
import com.kotcrab.vis.ui.widget.PopupMenu;
import com.kotcrab.vis.ui.widget.VisWindow;
import dev.terrace.editor.internal.ui.widget.HeldKeys;
import dev.terrace.editor.internal.ui.widget.Widgets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Performs the action of a key, unless a field, a menu or a dialog has the keyboard. */
public final class Shortcuts extends InputAdapter {
    private static final Map<Integer, String> KEY_NAMES = Map.of(
            Keys.FORWARD_DEL,
            "Delete",
            Keys.BACKSPACE,
            "Delete",
            Keys.NUMPAD_ENTER,
            "Enter",
            Keys.NUMPAD_ADD,
            "=",
            Keys.NUMPAD_SUBTRACT,
            "-",
            Keys.PAGE_UP,
            "Page Up",
            Keys.PAGE_DOWN,
            "Page Down");

    /** Other shortcuts that Tiled has for the same actions, mapped to the editor's own. */
    private static final Map<String, String> SYNONYMS =
            Map.of("Ctrl+Shift+Z", "Ctrl+Y", "Ctrl+Shift+A", "Escape", "Ctrl+=", "=", "Shift+=", "=", "Ctrl+-", "-");

    private static final Set<String> ALSO_IN_FIELDS = Set.of("Ctrl+Z", "Ctrl+Y", "Ctrl+Q", "Ctrl+Shift+F");

    private final EditorActions actions;
    private final HeldKeys keys;
    private final Stage stage;

    public Shortcuts(EditorActions actions, HeldKeys keys, Stage stage) {
        this.actions = actions;
        this.keys = keys;
        this.stage = stage;
    }

    @Override
    public boolean keyDown(int key) {
        List<Actor> shown = List.of(stage.getRoot().getChildren().toArray(Actor[]::new));
        List<Actor> menus = shown.stream().filter(PopupMenu.class::isInstance).toList();
        if (key == Keys.ESCAPE && !menus.isEmpty()) {
            menus.forEach(Actor::remove);
            return true;
        }
        // A field polls the Control key, which in a slow frame may have been pressed after this letter. It would then
        // take an A for Select all. The letter itself arrives apart from this event.
        if (stage.getKeyboardFocus() instanceof TextField && key >= Keys.A && key <= Keys.Z && !keys.control()) {
            return true;
        }
        if (shown.stream().anyMatch(Shortcuts::takesKeys)) {
            return false;
        }

        String typed = (keys.control() ? "Ctrl+" : "")
                + (keys.shift() ? "Shift+" : "")
                + KEY_NAMES.getOrDefault(key, key < 0 ? "?" : Keys.toString(key));
        String shortcut = SYNONYMS.getOrDefault(typed, typed);
        if (ALSO_IN_FIELDS.contains(shortcut)) {
            // Leaving a field makes a step of what was typed there, so that is the first thing to be undone.
            Widgets.dropFocus(stage);
        } else if (stage.getKeyboardFocus() instanceof TextField && (key < Keys.F1 || key > Keys.F12)) {
            if (key == Keys.ESCAPE) {
                Widgets.dropFocus(stage);
            }
            return false;
        }
        Optional<EditorAction> found = actions.all()
                .filter(action -> action.shortcut().equals(shortcut))
                .findAny();
        found.ifPresent(actions::perform);
        return found.isPresent();
    }

    /** A list that has been closed stays on the stage while it fades, but can no longer be touched. */
    private static boolean takesKeys(Actor actor) {
        return actor instanceof VisWindow
                || actor instanceof PopupMenu
                || (actor instanceof SelectBox.SelectBoxScrollPane<?> pane
                        && pane.getList().isTouchable());
    }
}
