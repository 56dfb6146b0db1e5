package dev.terrace.sim.internal.model;

import dev.terrace.world.WorldLimits;

/**
 * The settings of the simulation that a world may choose.
 *
 * @param stepTicks what an action costs: a step, ascending, descending, or an interaction that needs reach
 */
public record SimSettings(int stepTicks, int viewRadiusCells, int lanternRadiusCells) {
    public static final SimSettings DEFAULT = new SimSettings(4, 24, 6);

    public SimSettings {
        WorldLimits.checkRange("the ticks of a step", stepTicks, 1, SimLimits.MAX_ACTION_TICKS);
        WorldLimits.checkRange("the view radius", viewRadiusCells, 1, SimLimits.MAX_VIEW_RADIUS_CELLS);
        WorldLimits.checkRange("a lantern's radius", lanternRadiusCells, 1, WorldLimits.MAX_LIGHT_RADIUS_CELLS);
    }

    public SimSettings withStepTicks(int stepTicks) {
        return new SimSettings(stepTicks, viewRadiusCells, lanternRadiusCells);
    }

    public SimSettings withViewRadiusCells(int viewRadiusCells) {
        return new SimSettings(stepTicks, viewRadiusCells, lanternRadiusCells);
    }
}
