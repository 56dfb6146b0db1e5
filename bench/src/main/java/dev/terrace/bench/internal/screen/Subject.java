package dev.terrace.bench.internal.screen;

import java.util.Locale;

/** Who draws. */
enum Subject {
    TERRACE,
    LIBGDX,
    LIBGDX_CACHED;

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
