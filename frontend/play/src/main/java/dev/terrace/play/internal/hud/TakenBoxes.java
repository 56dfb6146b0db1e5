package dev.terrace.play.internal.hud;

import it.unimi.dsi.fastutil.floats.FloatArrayList;

/** The boxes that have been placed on the screen in this frame, so that the next can avoid them. */
final class TakenBoxes {
    private static final int EDGES = 4;

    private final FloatArrayList edges = new FloatArrayList();

    void clear() {
        edges.clear();
    }

    /**
     * Takes a box at the lowest free place from {@code y} upwards, and returns the top of that place. If it would have to
     * rise farther than {@code maxRise}, nothing is taken and the result is NaN.
     */
    float take(float x, float y, float width, float height, float maxRise) {
        float top = y;
        int i = 0;
        while (i < edges.size()) {
            boolean overlaps = x < edges.getFloat(i + 2)
                    && x + width > edges.getFloat(i)
                    && top < edges.getFloat(i + 3)
                    && top + height > edges.getFloat(i + 1);
            if (overlaps) {
                // Whole points keep rounding from leaving the box a hair within the one that it has just cleared.
                top = (float) Math.floor(edges.getFloat(i + 1) - height) - 1;
                if (y - top > maxRise) {
                    return Float.NaN;
                }
            }
            i = overlaps ? 0 : i + EDGES;
        }
        edges.add(x);
        edges.add(top);
        edges.add(x + width);
        edges.add(top + height);
        return top;
    }
}
