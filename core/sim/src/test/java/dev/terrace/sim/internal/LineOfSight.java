package dev.terrace.sim.internal;

import dev.terrace.sim.internal.path.PathGrid;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sight between two cells by walking the line, with no shadows. */
final class LineOfSight {
    private static final double NUDGE = 1e-6;

    private LineOfSight() {}

    /** Whether the line, moved a hair to one side or to the other, meets no opaque cell, its ends included. */
    static boolean isClear(PathGrid.Spots opaque, int x, int y, int dx, int dy) {
        int steps = Math.max(1, Math.max(Math.abs(dx), Math.abs(dy)));
        return Stream.of(NUDGE, -NUDGE)
                .anyMatch(nudge -> IntStream.rangeClosed(0, steps)
                        .noneMatch(i -> opaque.contains(
                                x + (int) Math.round((double) i * dx / steps + nudge),
                                y + (int) Math.round((double) i * dy / steps + nudge))));
    }
}
