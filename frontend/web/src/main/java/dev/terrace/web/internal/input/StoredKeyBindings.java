package dev.terrace.web.internal.input;

import dev.terrace.play.internal.keys.KeyAction;
import dev.terrace.play.internal.keys.KeyBindingStore;
import dev.terrace.play.internal.keys.KeyBindings;
import dev.terrace.web.internal.net.LocalValues;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;

/** The player's own keys, kept in the browser as key codes under each action's name. */
public final class StoredKeyBindings implements KeyBindingStore {
    /** What only the desktop's window does. */
    public static final Set<KeyAction> WINDOW_ONLY = Set.of(KeyAction.FIGURES, KeyAction.FULL_SCREEN, KeyAction.QUIT);

    @Override
    public KeyBindings read() {
        KeyBindings bindings = KeyBindings.USUAL;
        for (KeyAction action : KeyAction.ALL) {
            String codes = LocalValues.get(valueName(action));
            if (codes != null) {
                bindings = bindings.with(
                        action,
                        Arrays.stream(codes.split(" "))
                                .filter(code -> !code.isEmpty())
                                .map(Integer::valueOf)
                                .toList());
            }
        }
        return bindings;
    }

    @Override
    public void write(KeyBindings bindings) {
        KeyBindings old = read();
        for (KeyAction action : KeyAction.ALL) {
            if (!old.keysOf(action).equals(bindings.keysOf(action))) {
                LocalValues.set(
                        valueName(action),
                        bindings.keysOf(action).stream().map(String::valueOf).collect(Collectors.joining(" ")));
            }
        }
    }

    private static String valueName(KeyAction action) {
        return "binding." + action.name();
    }
}
