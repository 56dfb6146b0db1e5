package dev.terrace.desktop.internal.view;

import dev.terrace.desktop.internal.DesktopLimits;

/** Steps through scales at which pixel art stays crisp, from a start that suits the size of the map's cells. */
public final class Zoom {
    private static final double[] LADDER = {
        1 / 64.0, 1 / 32.0, 1 / 16.0, 1 / 8.0, 1 / 6.0, 1 / 4.0, 1 / 3.0, 1 / 2.0, 3 / 4.0, 1, 1.5, 2, 3, 4, 6, 8, 12,
        16, 24, 32
    };
    private static final double USUAL_CELL_PX = 40;

    private double screenScale = 1;
    private int steps;
    private double rung = Double.NaN;
    private double factor = 1;

    /** How many pixels the screen has where an ordinary one has one. */
    public void setScreenScale(double screenScale) {
        this.screenScale = screenScale;
    }

    public double screenScale() {
        return screenScale;
    }

    /** Zooms in by some steps, or out if they are negative. */
    public void step(int count) {
        steps = Math.max(-LADDER.length, Math.min(LADDER.length, steps + count));
    }

    /** Screen pixels for each pixel of the map's pictures. */
    public double factor() {
        return factor;
    }

    void update(double cellPx, double seconds) {
        int usual = usualRung(cellPx);
        int goal = Math.max(0, Math.min(LADDER.length - 1, usual + steps));
        while (goal < usual && LADDER[goal] * cellPx < DesktopLimits.MIN_CELL_PX) {
            goal++;
        }
        while (goal > usual && LADDER[goal] * cellPx > DesktopLimits.MAX_CELL_PX) {
            goal--;
        }
        steps = goal - usual;
        rung = Double.isNaN(rung) ? goal : Easing.toward(rung, goal, seconds);
        int below = (int) rung;
        factor = LADDER[below] + (LADDER[Math.min(below + 1, LADDER.length - 1)] - LADDER[below]) * (rung - below);
    }

    /** The nearest to the usual size at which a pixel is a whole number of pixels, or the other way round. */
    private int usualRung(double cellPx) {
        int best = 0;
        for (int i = 1; i < LADDER.length; i++) {
            double ratio = Math.max(LADDER[i], 1 / LADDER[i]);
            if (ratio == Math.rint(ratio) && misfit(i, cellPx) < misfit(best, cellPx)) {
                best = i;
            }
        }
        return best;
    }

    private double misfit(int index, double cellPx) {
        return Math.abs(Math.log(LADDER[index] * cellPx / (USUAL_CELL_PX * screenScale)));
    }
}
