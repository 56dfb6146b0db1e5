package dev.terrace.generate.internal.island;

import java.util.Locale;

/** The steps that make an island, in order. */
public enum IslandStage {
    OCEAN,
    CITY,
    TIPS,
    VERTICES,
    COAST,
    FILL,
    SITES;

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
