package dev.terrace.editor.internal.edit;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Changes of any kind to one map, which are undone together. Two steps are equal only if they are the same. */
final class UndoStep {
    private final String name;
    private final MapTracker.Tracked map;
    private final List<UndoableChange> changes;
    private final int cellCount;
    private boolean refusedBefore;

    /** {@code changes} are in the order in which they are to be applied. */
    UndoStep(String name, MapTracker.Tracked map, List<UndoableChange> changes) {
        this.name = name;
        this.map = map;
        this.changes = List.copyOf(changes);
        cellCount = changes.stream().mapToInt(UndoableChange::cellCount).sum();
    }

    /** What the builder did, as in "move the door". */
    String name() {
        return name;
    }

    MapTracker.Tracked map() {
        return map;
    }

    List<UndoableChange> changes() {
        return changes;
    }

    int cellCount() {
        return cellCount;
    }

    /** Whether it brings back its map, and so is made from another. */
    boolean revivesMap() {
        return changes.get(0) instanceof WholeMapChange.Revival;
    }

    /** The place of the change that has the most cells, or else of the first, with whatever else it changes on that level. */
    @Nullable
    ChangedPlace place() {
        return changes.stream()
                .sorted(Comparator.comparingInt(UndoableChange::cellCount).reversed())
                .map(UndoableChange::place)
                .filter(Objects::nonNull)
                .reduce(ChangedPlace::union)
                .orElse(null);
    }

    /** Notes a refusal, and returns whether it is the first. */
    boolean noteRefusal() {
        boolean first = !refusedBefore;
        refusedBefore = true;
        return first;
    }
}
