package dev.terrace.generate.internal.chance;

/** A sequence of random numbers. Use it from one thread. */
public final class Dice {
    private final Noise noise;
    private int throwsSoFar;

    public Dice(long seed) {
        noise = new Noise(seed);
    }

    /** From {@code min} to below {@code max}. */
    public double between(double min, double max) {
        return min + (max - min) * noise.at(throwsSoFar++, 0);
    }

    /** From {@code min} to {@code max}, both included. */
    public int from(int min, int max) {
        return min + noise.pick(throwsSoFar++, 0, max - min + 1);
    }
}
