package dev.terrace.studio.sound;

import java.util.SplittableRandom;

/** The shape of a tone. The arithmetic is strict, so that every machine makes the same bytes. */
public enum Wave {
    SINE,
    TRIANGLE,
    SQUARE,
    SAW,
    /** Hiss at a high pitch, and a rumble at a low one. */
    NOISE;

    /** Its height, from -1 to 1, after a number of cycles. */
    double at(double cycles) {
        double phase = cycles % 1;
        return switch (this) {
            case SINE -> sine(phase);
            case TRIANGLE -> 1 - 4 * Math.abs(phase - 0.5);
            // A few harmonics in place of sharp edges, which would ring falsely at these low sample rates.
            case SQUARE -> sine(phase) + sine(3 * phase) / 3 + sine(5 * phase) / 5;
            case SAW -> 0.6 * (sine(phase) + sine(2 * phase) / 2 + sine(3 * phase) / 3 + sine(4 * phase) / 4);
            case NOISE -> random((long) cycles) * (1 - phase) + random((long) cycles + 1) * phase;
        };
    }

    private static double sine(double cycles) {
        return StrictMath.sin(2 * Math.PI * cycles);
    }

    private static double random(long seed) {
        return (int) new SplittableRandom(seed).nextLong() / (double) Integer.MAX_VALUE;
    }
}
