package dev.terrace.bench.internal.screen;

import java.util.Locale;

/** The renderers that are compared. */
enum ViewerKind {
    TERRACE,
    LIBGDX,
    LIBGDX_CACHED;

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
