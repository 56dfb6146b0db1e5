package dev.terrace.editor.internal.edit;

import dev.terrace.editor.internal.EditorLimits;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The steps that can be undone, or those that can be redone, on all maps. */
final class StepStack {
    /** Latest first. */
    private final Deque<UndoStep> steps = new ArrayDeque<>();

    /**
     * The step that is next for a builder on this map: the latest that is of this map or brings back a deleted one, and
     * if there is none, the latest of any other map.
     */
    @Nullable
    UndoStep next(MapTracker.Tracked present) {
        return steps.stream()
                .filter(step -> step.map().equals(present)
                        || (step.revivesMap() && !step.map().exists()))
                .findFirst()
                .or(() -> steps.stream().filter(step -> step.map().exists()).findFirst())
                .orElse(null);
    }

    /** Adds a step, and forgets the oldest past the limits. */
    void push(UndoStep step) {
        steps.push(step);
        long cells = steps.stream().mapToLong(UndoStep::cellCount).sum();
        while (steps.size() > EditorLimits.MAX_UNDO_STEPS || cells > EditorLimits.MAX_UNDO_CELLS) {
            cells -= steps.removeLast().cellCount();
        }
    }

    int size() {
        return steps.size();
    }

    void remove(UndoStep step) {
        steps.remove(step);
    }

    /** Forgets the steps of this map, and of those that are gone. */
    void clear(MapTracker.Tracked map) {
        steps.removeIf(step -> step.map().equals(map) || !step.map().exists());
    }
}
