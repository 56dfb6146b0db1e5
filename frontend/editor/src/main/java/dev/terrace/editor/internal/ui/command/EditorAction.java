package dev.terrace.editor.internal.ui.command;

import dev.terrace.editor.internal.ui.widget.Icon;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A command that a menu, a button or a shortcut runs.
 *
 * @param shortcut as {@link Shortcuts} spells it, such as {@code Ctrl+Shift+Z}, or empty
 * @param isOn whether to show it as switched on */
public record EditorAction(
        String label, String shortcut, @Nullable Icon icon, BooleanSupplier isOn, Runnable run) {
    static EditorAction of(String label, String shortcut, Runnable run) {
        return new EditorAction(label, shortcut, null, () -> false, run);
    }

    EditorAction with(Icon shown) {
        return new EditorAction(label, shortcut, shown, isOn, run);
    }

    EditorAction onWhen(BooleanSupplier condition) {
        return new EditorAction(label, shortcut, icon, condition, run);
    }
}
