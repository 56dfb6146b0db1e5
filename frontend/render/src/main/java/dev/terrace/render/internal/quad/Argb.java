package dev.terrace.render.internal.quad;

import dev.terrace.world.map.Layer;

/** Arithmetic on colours of four 8-bit channels, alpha first. */
public final class Argb {
    public static final int WHITE = 0xFFFFFFFF;

    private Argb() {}

    public static int of(int alpha, int red, int green, int blue) {
        return alpha << 24 | red << 16 | green << 8 | blue;
    }

    /** The opaque grey that scales a colour by a share from 0 to 1. */
    public static int grey(double share) {
        int level = (int) Math.round(255 * share);
        return of(255, level, level, level);
    }

    public static int multiply(int a, int b) {
        return of(
                scale(a >>> 24, b >>> 24),
                scale(a >> 16 & 255, b >> 16 & 255),
                scale(a >> 8 & 255, b >> 8 & 255),
                scale(a & 255, b & 255));
    }

    public static int premultiply(int argb) {
        int alpha = argb >>> 24;
        return multiply(argb, of(255, alpha, alpha, alpha));
    }

    /** The inverse of {@link #premultiply}, as near as rounding allows. */
    public static int unpremultiply(int argb) {
        int alpha = argb >>> 24;
        return alpha == 0
                ? 0
                : of(
                        alpha,
                        (argb >> 16 & 255) * 255 / alpha,
                        (argb >> 8 & 255) * 255 / alpha,
                        (argb & 255) * 255 / alpha);
    }

    /** One premultiplied colour laid over another. */
    public static int over(int top, int bottom) {
        return top + uncovered(bottom, top);
    }

    /** One premultiplied colour blended with another. Alphas combine as in {@link #over}, whatever the blend. */
    public static int blend(Layer.Blend blend, int top, int bottom) {
        int over = over(top, bottom);
        int colour = switch (blend) {
            case NORMAL -> over;
            case ADD -> sum(top, bottom, over >>> 24);
            case MULTIPLY -> sum(multiply(top, bottom), uncovered(top, bottom) + uncovered(bottom, top), over >>> 24);
            case SCREEN -> ~multiply(~top, ~bottom);
        };
        return (over & 0xFF000000) | (colour & 0xFFFFFF);
    }

    /** The colour that lies {@code share} 256ths of the way from one to another. */
    public static int mix(int from, int to, int share) {
        int redBlue = ((from & 0xFF00FF) * (256 - share) + (to & 0xFF00FF) * share) >>> 8;
        int alphaGreen = (from >>> 8 & 0xFF00FF) * (256 - share) + (to >>> 8 & 0xFF00FF) * share;
        return (redBlue & 0xFF00FF) | (alphaGreen & 0xFF00FF00);
    }

    /** The part of a colour that another leaves to be seen. */
    private static int uncovered(int colour, int cover) {
        return multiply(colour, (255 - (cover >>> 24)) * 0x01010101);
    }

    private static int sum(int a, int b, int max) {
        return of(
                0,
                Math.min(max, (a >> 16 & 255) + (b >> 16 & 255)),
                Math.min(max, (a >> 8 & 255) + (b >> 8 & 255)),
                Math.min(max, (a & 255) + (b & 255)));
    }

    private static int scale(int a, int b) {
        int product = a * b + 128;
        return (product + (product >> 8)) >> 8;
    }
}
