package dev.terrace.generate.internal.random;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.List;

/** A random number for each point of the plane. */
public record Noise(long seed) {
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    /** Derives noise for a named purpose, which is independent of this noise and of that for any other purpose. */
    public Noise split(String purpose) {
        return new Noise(bits(purpose.hashCode(), Integer.MIN_VALUE));
    }

    public long bits(int x, int y) {
        long point = (long) y << Integer.SIZE | Integer.toUnsignedLong(x);
        return HashCommon.murmurHash3(HashCommon.murmurHash3(seed + GOLDEN_RATIO) + point * GOLDEN_RATIO);
    }

    /** The value at a point, from 0 to below 1. */
    public double at(int x, int y) {
        return (bits(x, y) >>> 11) * 0x1p-53;
    }

    /** An integer for a point, from 0 to below {@code bound}. */
    public int pick(int x, int y, int bound) {
        return (int) (at(x, y) * bound);
    }

    public <T> T pick(int x, int y, List<T> choices) {
        return choices.get(pick(x, y, choices.size()));
    }

    /** A value from -1 to 1 that changes smoothly along x and is unrelated from row to row. */
    public double wave(double x, int row) {
        int left = (int) Math.floor(x);
        return 2 * ease(at(left, row), at(left + 1, row), x - left) - 1;
    }

    /** A value from 0 to 1 that changes smoothly along both axes. */
    public double hills(double x, double y) {
        int left = (int) Math.floor(x);
        int top = (int) Math.floor(y);
        return ease(
                ease(at(left, top), at(left + 1, top), x - left),
                ease(at(left, top + 1), at(left + 1, top + 1), x - left),
                y - top);
    }

    /** Interpolates between two values along a smoothstep curve, as {@code share} goes from 0 to 1. */
    public static double ease(double from, double to, double share) {
        return from + (to - from) * share * share * (3 - 2 * share);
    }
}
