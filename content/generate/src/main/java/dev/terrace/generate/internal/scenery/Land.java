package dev.terrace.generate.internal.scenery;

import org.jspecify.annotations.Nullable;

/** What lies in each cell of a level, before tiles are fitted to it. Safe on any thread. */
public interface Land {
    GroundType groundAt(int x, int y);

    /** The tile that stands in a cell with this ground, or null. */
    @Nullable
    String thingAt(int x, int y, GroundType ground);

    /** The tile that lies flat on a cell that has this ground and no upright tile, or null. */
    @Nullable
    String detailAt(int x, int y, GroundType ground);
}
