package dev.terrace.desktop.internal.keys;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Which keys do what. A key does one thing at most. Immutable. */
public final class KeyBindings {
    public static final KeyBindings USUAL =
            new KeyBindings(Action.ALL.stream().collect(Collectors.toMap(action -> action, Action::usualKeys)));

    private final Map<Action, List<Integer>> keys;

    private KeyBindings(Map<Action, List<Integer>> keys) {
        this.keys = new EnumMap<>(keys);
    }

    /** Possibly none. */
    public List<Integer> keysOf(Action action) {
        return requireNonNull(keys.get(action));
    }

    /** The text with each action's name in braces, such as {@code {ascend}}, replaced by its first key. */
    public String spellOut(String text) {
        for (Action action : Action.ALL) {
            List<Integer> bound = keysOf(action);
            text = text.replace(
                    "{" + action.setting() + "}",
                    "[" + (bound.isEmpty() ? action.label() : KeyNames.of(bound.get(0))) + "]");
        }
        return text;
    }

    public @Nullable Action actionOf(int key) {
        return Action.ALL.stream()
                .filter(action -> keysOf(action).contains(key))
                .findFirst()
                .orElse(null);
    }

    /** Gives an action these keys alone, and takes them from any other. */
    public KeyBindings with(Action action, List<Integer> newKeys) {
        Map<Action, List<Integer>> next = new EnumMap<>(keys);
        next.replaceAll((other, old) ->
                old.stream().filter(key -> !newKeys.contains(key)).toList());
        next.put(action, List.copyOf(newKeys));
        return new KeyBindings(next);
    }
}
