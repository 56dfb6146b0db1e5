package dev.terrace.world.map;

import dev.terrace.world.WorldLimits;

/**
 * The light that falls on a whole level.
 *
 * @param level from 0 to {@link Policy#DAYLIGHT}; at 0 only light sources show what is there
 * @param tintRgb a colour as 0xRRGGBB, which multiplies the light and changes only how the level looks
 */
public record AmbientLight(int level, int tintRgb) {
    public static final int NO_TINT = 0xFFFFFF;

    public AmbientLight {
        WorldLimits.checkRange("the ambient light", level, 0, Policy.DAYLIGHT);
        WorldLimits.checkRange("the light's tint", tintRgb, 0, NO_TINT);
    }

    /** White light. */
    public static AmbientLight of(int level) {
        return new AmbientLight(level, NO_TINT);
    }
}
