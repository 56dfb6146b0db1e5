package dev.terrace.editor.internal.edit;

import static java.util.Objects.requireNonNull;

import dev.terrace.editor.internal.EditorLimits;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.tile.TileStack;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/** The cells that one gesture paints. They are sent a few at a time, and are undone together. */
public final class Stroke {
    private final EditSender sender;
    private final WorkingMap map;
    private final UndoHistory history;
    private final Consumer<String> notices;
    private final Map<LayerCell, Edit.Swap> painted = new LinkedHashMap<>();
    private final Set<LayerCell> unsent = new LinkedHashSet<>();

    Stroke(EditSender sender, UndoHistory history, Consumer<String> notices) {
        this.sender = sender;
        map = sender.map();
        this.history = history;
        this.notices = notices;
    }

    /** What a cell holds with this stroke so far. A cell whose chunk has not arrived counts as empty. */
    public TileStack at(LayerCell slot) {
        return unsent.contains(slot)
                ? requireNonNull(painted.get(slot)).cell().stack()
                : Objects.requireNonNullElse(map.at(slot), TileStack.EMPTY);
    }

    /**
     * Paints cells. It skips those outside their level, and those whose chunk has not arrived, since it could not undo
     * them.
     */
    public void paint(Map<LayerCell, TileStack> cells) {
        WorldLimits.checkRange(
                "the number of cells in a stroke",
                painted.size()
                        + cells.keySet().stream()
                                .filter(slot -> !painted.containsKey(slot))
                                .count(),
                0,
                EditorLimits.MAX_STROKE_CELLS);
        if (cells.keySet().stream().anyMatch(slot -> map.has(slot) && map.at(slot) == null)) {
            notices.accept("Some cells have not come from the server, and were left out.");
        }
        cells.forEach((slot, stack) -> {
            if (map.has(slot) && map.at(slot) != null && !stack.equals(at(slot))) {
                Edit.Swap earlier = painted.get(slot);
                painted.put(
                        slot,
                        new Edit.Swap(
                                new Edit.Cell(slot.pos(), slot.layerId(), stack),
                                earlier == null ? at(slot) : earlier.expected()));
                unsent.add(slot);
            }
        });
    }

    public void send() {
        sender.put(
                unsent.stream()
                        .filter(map::has)
                        .map(slot -> requireNonNull(painted.get(slot)))
                        .toList(),
                false);
        unsent.clear();
    }

    /**
     * Sends the unsent cells, and returns whether the stroke changed anything and so became a step of the history. If it
     * did, {@code follower} is given the changes, and what it does is part of that step.
     */
    public boolean finish(Consumer<List<Edit.Swap>> follower) {
        send();
        List<Edit.Swap> changed = painted.values().stream()
                .filter(swap -> !swap.expected().equals(swap.cell().stack()))
                .toList();
        if (!changed.isEmpty()) {
            String name = changed.stream().allMatch(swap -> swap.cell().stack().isEmpty()) ? "erase" : "paint";
            history.asOneStep(name, () -> {
                history.remember(name, new UndoableChange.Cells(changed).reversed());
                follower.accept(changed);
            });
        }
        return !changed.isEmpty();
    }
}
