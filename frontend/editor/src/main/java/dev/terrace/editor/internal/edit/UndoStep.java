package dev.terrace.editor.internal.edit;

import java.util.ArrayList;
import java.util.List;

/**
 * Changes of any kind that are undone together.
 *
 * @param name what the builder did, as in "move the door"
 * @param changes in the order in which they are to be applied
 */
record UndoStep(String name, List<UndoableChange> changes) {
    UndoStep {
        changes = List.copyOf(changes);
    }

    /** Sends the changes that still apply, and returns the step that takes them back. */
    UndoStep applyTo(WorkingMap map) {
        List<UndoableChange> back = new ArrayList<>();
        for (UndoableChange change : changes) {
            UndoableChange inverse = change.applyTo(map);
            if (inverse != null) {
                back.add(0, inverse);
            }
        }
        return new UndoStep(name, back);
    }

    int cellCount() {
        return changes.stream().mapToInt(UndoableChange::cellCount).sum();
    }
}
