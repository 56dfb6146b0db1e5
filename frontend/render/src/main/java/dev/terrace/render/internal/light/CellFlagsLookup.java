package dev.terrace.render.internal.light;

import dev.terrace.world.internal.CellFlags;

/** Looks up the {@link CellFlags} of a cell. A cell that is not known has none. */
@FunctionalInterface
public interface CellFlagsLookup {
    int flags(int x, int y, int z);
}
