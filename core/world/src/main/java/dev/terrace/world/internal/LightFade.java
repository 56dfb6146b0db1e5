package dev.terrace.world.internal;

import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.AmbientLight;

/**
 * An even change from one ambient light to another, which server and client work out alike. Reading it allocates
 * nothing, since a client does so in each frame.
 *
 * @param ticks how long the change takes, which is 0 for a steady light
 */
public record LightFade(AmbientLight from, AmbientLight to, int ticks) {
    public LightFade {
        WorldLimits.checkRange("a fade's length in ticks", ticks, 0, WorldLimits.MAX_FADE_TICKS);
    }

    /** It is rounded up, so that a level is dark only once a fade to darkness has ended. */
    public int levelAfter(double elapsedTicks) {
        return between(from.level(), to.level(), elapsedTicks);
    }

    public int tintRgbAfter(double elapsedTicks) {
        int rgb = 0;
        for (int shift = 0; shift <= 2 * Byte.SIZE; shift += Byte.SIZE) {
            rgb |= between(from.tintRgb() >> shift & 0xFF, to.tintRgb() >> shift & 0xFF, elapsedTicks) << shift;
        }
        return rgb;
    }

    /** The part of the fade that is still to come. */
    public LightFade restAfter(long elapsedTicks) {
        AmbientLight now = new AmbientLight(levelAfter((double) elapsedTicks), tintRgbAfter((double) elapsedTicks));
        return new LightFade(now, to, (int) Math.max(0, ticks - elapsedTicks));
    }

    private int between(int start, int end, double elapsedTicks) {
        return elapsedTicks >= ticks ? end : (int) Math.ceil(start + (end - start) * Math.max(0, elapsedTicks) / ticks);
    }
}
