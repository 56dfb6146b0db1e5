package dev.terrace.sim.internal.cells;

import dev.terrace.world.WorldLimits;

/** A tile, an object or a lantern that gives light from a cell. */
public record LightSource(int x, int y, int z, int radiusCells) {
    public LightSource {
        WorldLimits.checkRange("a light's radius", radiusCells, 1, WorldLimits.MAX_LIGHT_RADIUS_CELLS);
    }
}
