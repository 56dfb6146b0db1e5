package dev.terrace.play.internal.view;

/** Motion towards a goal that is the same at any frame rate. */
final class Easing {
    private static final double SECONDS_TO_HALVE = 0.05;
    private static final double CLOSE_ENOUGH = 0.002;

    private Easing() {}

    static double toward(double value, double goal, double seconds) {
        double left = (value - goal) * Math.pow(0.5, seconds / SECONDS_TO_HALVE);
        return Math.abs(left) < CLOSE_ENOUGH ? goal : goal + left;
    }
}
