package dev.terrace.render.internal.light;

import dev.terrace.world.internal.CellFlags;

/** The {@link CellFlags} of cells; none where nothing is known. */
@FunctionalInterface
public interface CellFlagsAt {
    int flags(int x, int y, int z);
}
