package dev.terrace.web.internal.hud;

import java.util.ArrayList;
import java.util.List;

/**
 * Collects what a frame wants on a canvas, and paints only if that differs from what is there. A browser has to send a
 * canvas to the screen again whenever it is touched.
 */
final class CanvasMarks {
    private final List<Runnable> painters = new ArrayList<>();
    private List<List<Object>> wanted = new ArrayList<>();
    private List<List<Object>> shown = List.of();

    /** {@code description} must hold everything that decides what {@code painter} paints. */
    void add(Runnable painter, Object... description) {
        painters.add(painter);
        wanted.add(List.of(description));
    }

    void endFrame() {
        if (!wanted.equals(shown)) {
            painters.forEach(Runnable::run);
        }
        painters.clear();
        shown = wanted;
        wanted = new ArrayList<>();
    }
}
