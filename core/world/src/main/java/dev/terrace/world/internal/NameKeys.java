package dev.terrace.world.internal;

import java.text.Normalizer;
import java.util.Locale;

/** Decides when two spellings are the same player's name. */
public final class NameKeys {
    private NameKeys() {}

    /**
     * Normalises a name, so that letter case and compatible characters, such as full-width ones, make no difference.
     */
    public static String of(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKC)
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT);
    }
}
