package dev.terrace.studio.paint;

/** Randomness that depends on nothing but a seed and a place, so that every run draws the same. */
public record TileNoise(int seed) {
    /** The value at a point, from 0 to below 1. */
    public double at(int x, int y) {
        int h = seed * 0x632BE5AB + x * 0x1B873593 + y * 0x2C1B3C6D + 0x3779B9;
        h = (h ^ h >>> 15) * 0x2C9277B5;
        h = (h ^ h >>> 13) * 0x5F356495;
        return ((h ^ h >>> 16) >>> 8) / (double) (1 << 24);
    }

    /** An integer for a point, from 0 to below {@code bound}. */
    public int pick(int x, int y, int bound) {
        return (int) (at(x, y) * bound);
    }

    /** A value from 0 to 1 that changes smoothly and repeats with each tile. The steps must divide 32. */
    public double smooth(int x, int y, int stepX, int stepY) {
        int left = Math.floorMod(x, 32) / stepX;
        int top = Math.floorMod(y, 32) / stepY;
        int right = (left + 1) % (32 / stepX);
        int bottom = (top + 1) % (32 / stepY);
        double u = Math.floorMod(x, stepX) / (double) stepX;
        double v = Math.floorMod(y, stepY) / (double) stepY;
        return mix(mix(at(left, top), at(right, top), u), mix(at(left, bottom), at(right, bottom), u), v);
    }

    private static double mix(double from, double to, double part) {
        return from + (to - from) * part * part * (3 - 2 * part);
    }
}
