package dev.terrace.web.internal.gl;

import java.util.Arrays;

/** The values that parts of a context's state were last given, so that a call which would change nothing is left out. */
final class GlStateCache {
    private static final int VALUES = 4;

    /** A part that is not known holds NaN, which equals no value. */
    private float[] values = new float[0];

    /** Notes the value of the part with this number, and returns whether it had another. */
    boolean change(int part, float value) {
        return change(part, value, 0, 0, 0);
    }

    boolean change(int part, float x, float y, float z, float w) {
        int at = part * VALUES;
        if (at >= values.length) {
            int known = values.length;
            values = Arrays.copyOf(values, at + VALUES);
            Arrays.fill(values, known, values.length, Float.NaN);
        }
        if (values[at] == x && values[at + 1] == y && values[at + 2] == z && values[at + 3] == w) {
            return false;
        }
        values[at] = x;
        values[at + 1] = y;
        values[at + 2] = z;
        values[at + 3] = w;
        return true;
    }

    void forget() {
        Arrays.fill(values, Float.NaN);
    }
}
