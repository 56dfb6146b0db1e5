package dev.terrace.play.internal.keys;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Which keys do what. A key does one thing at most. Immutable. */
public final class KeyBindings {
    public static final KeyBindings USUAL =
            new KeyBindings(KeyAction.ALL.stream().collect(Collectors.toMap(action -> action, KeyAction::usualKeys)));

    private final Map<KeyAction, List<Integer>> keys;

    private KeyBindings(Map<KeyAction, List<Integer>> keys) {
        this.keys = new EnumMap<>(keys);
    }

    /** The keys that are bound to an action, of which there may be none. */
    public List<Integer> keysOf(KeyAction action) {
        return requireNonNull(keys.get(action));
    }

    /** The text with each action's name in braces, such as {@code {ascend}}, replaced by its first key. */
    public String spellOut(String text) {
        for (KeyAction action : KeyAction.ALL) {
            List<Integer> bound = keysOf(action);
            text = text.replace(
                    "{" + action.setting() + "}",
                    "[" + (bound.isEmpty() ? action.label() : KeyNames.of(bound.get(0))) + "]");
        }
        return text;
    }

    public @Nullable KeyAction actionOf(int key) {
        return KeyAction.ALL.stream()
                .filter(action -> keysOf(action).contains(key))
                .findFirst()
                .orElse(null);
    }

    /** Returns bindings in which an action has exactly these keys, and no other action has any of them. */
    public KeyBindings with(KeyAction action, List<Integer> newKeys) {
        Map<KeyAction, List<Integer>> next = new EnumMap<>(keys);
        next.replaceAll((other, old) ->
                old.stream().filter(key -> !newKeys.contains(key)).toList());
        next.put(action, List.copyOf(newKeys));
        return new KeyBindings(next);
    }

    /** Returns bindings in which this key does nothing. */
    KeyBindings without(int key) {
        KeyAction owner = actionOf(key);
        return owner == null
                ? this
                : with(
                        owner,
                        keysOf(owner).stream().filter(other -> other != key).toList());
    }
}
