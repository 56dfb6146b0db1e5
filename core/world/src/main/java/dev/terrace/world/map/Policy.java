package dev.terrace.world.map;

import dev.terrace.world.WorldLimits;

/**
 * Who may enter a level, and what they learn of it.
 *
 * @param admittedOnly a private level: only admitted actors enter it or see into it
 * @param ambientLight from 0 to 255; at 0 only light sources show what is there
 */
public record Policy(boolean noFlight, boolean admittedOnly, Fog fog, int ambientLight) {
    public static final int DAYLIGHT = 255;
    public static final Policy DEFAULT = new Policy(false, false, Fog.OPEN, DAYLIGHT);

    public Policy {
        WorldLimits.checkRange("the ambient light", ambientLight, 0, DAYLIGHT);
    }

    public Policy withNoFlight(boolean noFlight) {
        return new Policy(noFlight, admittedOnly, fog, ambientLight);
    }

    public Policy withAdmittedOnly(boolean admittedOnly) {
        return new Policy(noFlight, admittedOnly, fog, ambientLight);
    }

    public Policy withFog(Fog fog) {
        return new Policy(noFlight, admittedOnly, fog, ambientLight);
    }

    public Policy withAmbientLight(int ambientLight) {
        return new Policy(noFlight, admittedOnly, fog, ambientLight);
    }
}
