package dev.terrace.editor.internal.ui.command;

import dev.terrace.editor.internal.ui.kit.Icon;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Something that the builder can ask for.
 *
 * @param shortcut as {@link Shortcuts} spells it, such as {@code Ctrl+Shift+Z}, or empty
 * @param isOn whether to show it as switched on
 */
public record Action(
        String label, String shortcut, @Nullable Icon icon, BooleanSupplier isOn, Runnable run) {
    static Action of(String label, String shortcut, Runnable run) {
        return new Action(label, shortcut, null, () -> false, run);
    }

    Action with(Icon shown) {
        return new Action(label, shortcut, shown, isOn, run);
    }

    Action onWhen(BooleanSupplier condition) {
        return new Action(label, shortcut, icon, condition, run);
    }
}
