package dev.terrace.generate.internal.random;

/** A seeded sequence of random numbers. Use it from one thread. */
public final class RandomSequence {
    private final Noise noise;
    private int drawn;

    public RandomSequence(long seed) {
        noise = new Noise(seed);
    }

    /** The next number, from {@code min} to below {@code max}. */
    public double between(double min, double max) {
        return min + (max - min) * noise.at(drawn++, 0);
    }

    /** The next integer, from {@code min} to {@code max} inclusive. */
    public int from(int min, int max) {
        return min + noise.pick(drawn++, 0, max - min + 1);
    }
}
