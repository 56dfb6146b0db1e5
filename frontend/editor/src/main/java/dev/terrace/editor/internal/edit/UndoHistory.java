package dev.terrace.editor.internal.edit;

import dev.terrace.editor.internal.EditorLimits;
import dev.terrace.world.map.MapObject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One builder's undo and redo on one map. A step's name says what the builder did, in words that fit after "Undo", as
 * in "move the door".
 */
public final class UndoHistory {
    private final WorkingMap map;
    private final Consumer<String> notices;
    private final Deque<UndoStep> undoable = new ArrayDeque<>();
    private final Deque<UndoStep> redoable = new ArrayDeque<>();

    /** What takes back the step that is being made, latest first, or null between steps. */
    private @Nullable List<UndoableChange> open;

    private BiConsumer<@Nullable MapObject, @Nullable MapObject> objectFollower = (from, to) -> {};

    public UndoHistory(WorkingMap map, Consumer<String> notices) {
        this.map = map;
        this.notices = notices;
    }

    /**
     * Sets who is given each object that {@link #perform} has changed, as it was and as it is, with null for no object.
     * What the follower changes is part of the same step, so it is not called for an undo or a redo.
     */
    public void followObjectsWith(BiConsumer<@Nullable MapObject, @Nullable MapObject> follower) {
        objectFollower = follower;
    }

    /** Makes changes, in order, as one step. */
    public void perform(String name, UndoableChange... changes) {
        perform(name, List.of(changes));
    }

    public void perform(String name, List<? extends UndoableChange> changes) {
        asOneStep(name, () -> {
            List<UndoableChange> inverses = new ArrayList<>();
            changes.forEach(change -> {
                UndoableChange back = change.applyTo(map);
                if (back != null) {
                    remember(name, back);
                    inverses.add(back);
                }
            });
            for (UndoableChange back : inverses) {
                if (back instanceof UndoableChange.OfObject object) {
                    objectFollower.accept(object.to(), map.object(object.id()));
                }
            }
        });
    }

    /**
     * Makes one step of all the changes that {@code work} performs and the strokes that it finishes. Each of them sees
     * the map as the earlier ones left it. If the work throws, what it has changed so far is the step.
     */
    public void asOneStep(String name, Runnable work) {
        if (open != null) {
            work.run();
            return;
        }
        List<UndoableChange> back = new ArrayList<>();
        open = back;
        try {
            work.run();
        } finally {
            open = null;
            if (!back.isEmpty()) {
                push(new UndoStep(name, back));
            }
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

    /** Records a change that has been made, given the change that takes it back. */
    public void remember(String name, UndoableChange back) {
        if (open != null) {
            open.add(0, back);
        } else {
            push(new UndoStep(name, List.of(back)));
        }
    }

    private void push(UndoStep step) {
        redoable.clear();
        undoable.push(step);
        long cells = undoable.stream().mapToLong(UndoStep::cellCount).sum();
        while (undoable.size() > EditorLimits.MAX_UNDO_STEPS || cells > EditorLimits.MAX_UNDO_CELLS) {
            cells -= undoable.removeLast().cellCount();
        }
    }

    private void move(Deque<UndoStep> from, Deque<UndoStep> to) {
        UndoStep step = from.poll();
        if (step == null) {
            return;
        }
        UndoStep back = step.applyTo(map);
        if (!back.changes().isEmpty()) {
            to.push(back);
        }
        if (back.changes().size() < step.changes().size() || back.cellCount() < step.cellCount()) {
            notices.accept("What has changed since that step is left as it is.");
        }
    }
}
