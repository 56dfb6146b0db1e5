package dev.terrace.generate.internal.island;

/** The limits of the island generator. docs/limits.md lists them. */
public final class IslandLimits {
    public static final int MAX_SIDE_CELLS = 16_384;

    /** The longest side of an island that a game generates, which is held in memory whole. */
    public static final int MAX_SIDE_IN_MEMORY_CELLS = 1024;

    /** The widest open sea that a game can add round such an island. */
    public static final int MAX_SEA_CELLS = 128;

    public static final int MAX_SITES = 4096;

    /** The longest side of a part of an endless map that is read at once, as for a picture. */
    public static final int MAX_REGION_SIDE_CELLS = 4096;

    private IslandLimits() {}
}
