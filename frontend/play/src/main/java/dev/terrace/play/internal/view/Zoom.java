package dev.terrace.play.internal.view;

import dev.terrace.play.internal.PlayLimits;

/** Steps through scales at which pixel art stays crisp, from a start that suits the size of the map's cells. */
public final class Zoom {
    private static final double[] FACTORS = {
        1 / 64.0, 1 / 32.0, 1 / 16.0, 1 / 8.0, 1 / 6.0, 1 / 4.0, 1 / 3.0, 1 / 2.0, 3 / 4.0, 1, 1.5, 2, 3, 4, 6, 8, 12,
        16, 24, 32
    };
    private static final double USUAL_CELL_PX = 40;

    private double screenScale = 1;
    private int steps;
    private double position = Double.NaN;
    private double factor = 1;

    /** Sets the screen's pixel density, which is 1 for an ordinary screen. */
    public void setScreenScale(double screenScale) {
        this.screenScale = screenScale;
    }

    public double screenScale() {
        return screenScale;
    }

    /** Zooms in by some steps, or out if they are negative. */
    public void step(int count) {
        steps = Math.max(-FACTORS.length, Math.min(FACTORS.length, steps + count));
    }

    /** Screen pixels for each pixel of the map's pictures. */
    public double factor() {
        return factor;
    }

    void update(double cellPx, double seconds) {
        int usual = usualIndex(cellPx);
        int goal = Math.max(0, Math.min(FACTORS.length - 1, usual + steps));
        while (goal < usual && FACTORS[goal] * cellPx < PlayLimits.MIN_CELL_PX) {
            goal++;
        }
        while (goal > usual && FACTORS[goal] * cellPx > PlayLimits.MAX_CELL_PX) {
            goal--;
        }
        steps = goal - usual;
        position = Double.isNaN(position) ? goal : Easing.toward(position, goal, seconds);
        int below = (int) position;
        factor = FACTORS[below]
                + (FACTORS[Math.min(below + 1, FACTORS.length - 1)] - FACTORS[below]) * (position - below);
    }

    /**
     * The index of the default zoom: the one that brings cells nearest to their usual size, among those that scale by a
     * whole number or its inverse.
     */
    private int usualIndex(double cellPx) {
        int best = 0;
        for (int i = 1; i < FACTORS.length; i++) {
            double ratio = Math.max(FACTORS[i], 1 / FACTORS[i]);
            if (ratio == Math.rint(ratio) && misfit(i, cellPx) < misfit(best, cellPx)) {
                best = i;
            }
        }
        return best;
    }

    private double misfit(int index, double cellPx) {
        return Math.abs(Math.log(FACTORS[index] * cellPx / (USUAL_CELL_PX * screenScale)));
    }
}
