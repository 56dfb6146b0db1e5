package dev.terrace.editor.internal.edit;

import dev.terrace.editor.internal.EditorLimits;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;

/** One builder's undo and redo on one map. */
public final class UndoHistory {
    private final WorkingMap map;
    private final Consumer<String> notices;
    private final Deque<UndoableChange> undoable = new ArrayDeque<>();
    private final Deque<UndoableChange> redoable = new ArrayDeque<>();

    public UndoHistory(WorkingMap map, Consumer<String> notices) {
        this.map = map;
        this.notices = notices;
    }

    /** Makes a change as one step. */
    public void perform(UndoableChange change) {
        UndoableChange back = change.applyTo(map);
        if (back != null) {
            remember(back);
        }
    }

    /** Starts a step that paints cells, and is sent while it grows. */
    public Stroke startStroke() {
        return new Stroke(map, this, notices);
    }

    public boolean canUndo() {
        return !undoable.isEmpty();
    }

    public boolean canRedo() {
        return !redoable.isEmpty();
    }

    public void undo() {
        move(undoable, redoable);
    }

    public void redo() {
        move(redoable, undoable);
    }

    public void clear() {
        undoable.clear();
        redoable.clear();
    }

    void remember(UndoableChange back) {
        redoable.clear();
        undoable.push(back);
        long cells = undoable.stream().mapToLong(UndoableChange::cellCount).sum();
        while (undoable.size() > EditorLimits.MAX_UNDO_STEPS || cells > EditorLimits.MAX_UNDO_CELLS) {
            cells -= undoable.removeLast().cellCount();
        }
    }

    private void move(Deque<UndoableChange> from, Deque<UndoableChange> to) {
        UndoableChange step = from.poll();
        if (step == null) {
            return;
        }
        UndoableChange back = step.applyTo(map);
        if (back != null) {
            to.push(back);
        }
        if (back == null || back.cellCount() < step.cellCount()) {
            notices.accept("What has changed since that step is left as it is.");
        }
    }
}
