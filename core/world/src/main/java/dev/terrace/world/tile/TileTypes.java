package dev.terrace.world.tile;

import org.jspecify.annotations.Nullable;

/** Finds tile types by name. Safe on any thread. */
@FunctionalInterface
public interface TileTypes {
    /** The type with this name, or null. A tile of an unknown type has no picture and no traits. */
    @Nullable
    TileType find(String name);
}
