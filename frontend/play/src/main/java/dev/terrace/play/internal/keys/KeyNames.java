package dev.terrace.play.internal.keys;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.Input.Keys;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The names of keys, which are those of their places on a US keyboard. */
public final class KeyNames {
    private KeyNames() {}

    /** The name of a key, or null for a code that stands for no key. */
    public static @Nullable String of(int key) {
        return switch (key) {
            case Keys.UNKNOWN -> null;
            // libGDX gives these two their Android names, which would mislead on a desktop.
            case Keys.BACKSPACE -> "Backspace";
            case Keys.FORWARD_DEL -> "Delete";
            default -> key < 0 || key > Keys.MAX_KEYCODE ? null : Keys.toString(key);
        };
    }

    /** The key with a name, whatever its case and spaces. */
    public static OptionalInt find(String name) {
        return IntStream.rangeClosed(0, Keys.MAX_KEYCODE)
                .filter(key -> of(key) != null && plain(requireNonNull(of(key))).equals(plain(name)))
                .findFirst();
    }

    private static String plain(String name) {
        return name.replace(" ", "").toLowerCase(Locale.ROOT);
    }
}
