package dev.terrace.editor.internal.edit;

import static java.util.Objects.requireNonNull;

import dev.terrace.world.TerraceException;
import dev.terrace.world.map.MapObject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One builder's undo and redo, which each map has for itself. A step's name says what the builder did, in words that fit
 * after "Undo", as in "move the door".
 *
 * <p>An undo waits its turn while the builder is taken to its map, or while an earlier one has yet to show.
 */
public final class UndoHistory {
    private enum Direction {
        UNDO("undo", "undone"),
        REDO("redo", "redone");

        final String verb;
        final String done;

        Direction(String verb, String done) {
            this.verb = verb;
            this.done = done;
        }
    }

    private final EditSender sender;
    private final WorkingMap map;
    private final Consumer<String> notices;
    private final MapTracker maps = new MapTracker();
    private final StepStack undoable = new StepStack();
    private final StepStack redoable = new StepStack();
    private final Queue<Direction> asked = new ArrayDeque<>();

    /** What takes back the step that is being made, latest first, or null between steps. */
    private @Nullable List<UndoableChange> open;

    private BiConsumer<@Nullable MapObject, @Nullable MapObject> objectFollower = (from, to) -> {};
    private boolean hasChangedMaps;
    private @Nullable ChangedPlace unshown;
    private long version;

    public UndoHistory(EditSender sender, Consumer<String> notices) {
        this.sender = sender;
        map = sender.map();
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
            for (UndoableChange back : apply(changes)) {
                if (back instanceof UndoableChange.OfObject object) {
                    objectFollower.accept(object.to(), map.object(object.id()));
                }
            }
        });
    }

    /** Changes a tileset as one step, and runs {@code then} if the server has made the change. */
    public void changeTileset(String name, UndoableChange.OfTileset change, Runnable then) {
        asOneStep(name, () -> {
            sender.changeTileset(change.name(), change.swap(), then);
            if (!change.swap().expected().equals(change.swap().tiles())) {
                remember(
                        name,
                        new UndoableChange.OfTileset(
                                change.name(), change.swap().reversed()));
            }
        });
    }

    /** Makes a change to a whole map as a step of that map, wherever the builder is. */
    public void performOn(String mapName, String name, WholeMapChange change) {
        record(maps.named(mapName), name, () -> apply(List.of(change)));
    }

    /** Notes a change to any map that has been made, given the change that takes it back. */
    public void rememberOn(String mapName, String name, UndoableChange back) {
        record(maps.named(mapName), name, () -> requireNonNull(open).add(0, back));
    }

    /**
     * Makes one step of all the changes that {@code work} performs and the strokes that it finishes. Each of them sees
     * the map as the earlier ones left it. If the work throws, what it has changed so far is the step.
     */
    public void asOneStep(String name, Runnable work) {
        checkWritable();
        record(maps.named(map.name()), name, work);
    }

    /** Starts a step that paints cells, and is sent while it grows. */
    public Stroke startStroke() {
        checkWritable();
        return new Stroke(sender, this, notices);
    }

    public boolean canUndo() {
        return undoable.next(maps.named(map.name())) != null;
    }

    /** How many steps can be undone, on all maps. */
    public int size() {
        return undoable.size();
    }

    public void undo() {
        asked.add(Direction.UNDO);
        advance();
    }

    public void redo() {
        asked.add(Direction.REDO);
        advance();
    }

    /** Whether an undo or a redo waits, or a step has yet to show. */
    public boolean isBusy() {
        return !asked.isEmpty() || sender.isAwaiting();
    }

    /** Grows whenever the server has answered a step that it may have kept a snapshot for. */
    public long version() {
        return version;
    }

    /** Takes the place that the last undo or redo has changed. Later calls get nothing until there is another. */
    public @Nullable ChangedPlace takeChangedPlace() {
        ChangedPlace place = unshown;
        unshown = null;
        return place;
    }

    /** Follows the list of maps, and returns the names of those that have been deleted since the last call. */
    public List<String> followMaps() {
        return maps.follow(map.news().maps());
    }

    /** Goes on with the undos and redos that wait. Call it after each update of the client. */
    public void advance() {
        while (!asked.isEmpty() && sender.isSettled()) {
            Direction direction = asked.element();
            MapTracker.Tracked present = maps.named(map.name());
            UndoStep step = (direction == Direction.UNDO ? undoable : redoable).next(present);
            if (step == null) {
                notices.accept("There is nothing to " + direction.verb + ".");
                stopAsking();
            } else if (step.map().equals(present) || step.revivesMap()) {
                asked.remove();
                hasChangedMaps = false;
                move(step, direction);
            } else if (hasChangedMaps) {
                // The builder was not let in, and has been told why.
                stopAsking();
            } else {
                hasChangedMaps = true;
                sender.goTo(step.map().name());
            }
        }
    }

    /** Notes a change to this map that has been made, given the change that takes it back. */
    void remember(String name, UndoableChange back) {
        rememberOn(map.name(), name, back);
    }

    /** Returns the changes that take them back. */
    private List<UndoableChange> apply(List<? extends UndoableChange> changes) {
        List<UndoableChange> inverses = new ArrayList<>();
        for (UndoableChange change : changes) {
            UndoableChange back = change.applyTo(sender);
            if (back == null) {
                sender.noteConflict();
            } else {
                requireNonNull(open).add(0, back);
                inverses.add(back);
            }
        }
        return inverses;
    }

    private void record(MapTracker.Tracked target, String name, Runnable work) {
        if (open != null) {
            work.run();
            return;
        }
        List<UndoableChange> back = new ArrayList<>();
        StepOutcome outcome = new StepOutcome();
        try {
            collect(back, outcome, work);
        } finally {
            if (!back.isEmpty()) {
                UndoStep step = new UndoStep(name, target, back);
                stopAsking();
                redoable.clear(target);
                undoable.push(step);
                outcome.whenAnswered(() -> {
                    version += outcome.isAwaited() ? 1 : 0;
                    if (outcome.isRefused()) {
                        undoable.remove(step);
                    } else if (step.changes().get(0) instanceof WholeMapChange.Deletion) {
                        // The step has brought back a map.
                        sender.goTo(target.name());
                    }
                });
            }
        }
    }

    private void collect(List<UndoableChange> back, StepOutcome outcome, Runnable work) {
        open = back;
        try {
            sender.sendAs(outcome, work);
        } finally {
            open = null;
        }
    }

    private void move(UndoStep step, Direction direction) {
        StepStack from = direction == Direction.UNDO ? undoable : redoable;
        StepStack to = direction == Direction.UNDO ? redoable : undoable;
        from.remove(step);
        List<UndoableChange> back = new ArrayList<>();
        StepOutcome outcome = new StepOutcome();
        try {
            collect(back, outcome, () -> apply(step.changes()));
        } catch (TerraceException changedSince) {
            outcome.noteConflict();
        }
        if (back.isEmpty()) {
            notices.accept("Not " + direction.done + ": " + step.name()
                    + ". That has been changed since, and is left as it is.");
            return;
        }

        UndoStep inverse = new UndoStep(step.name(), step.map(), back);
        to.push(inverse);
        if (!outcome.isAwaited()) {
            announce(step, direction, outcome);
        }
        outcome.whenAnswered(() -> {
            if (outcome.isRefused()) {
                to.remove(inverse);
            }
            if (outcome.isAwaited() || outcome.isRefused()) {
                version++;
                finish(step, direction, outcome, from);
            }
        });
    }

    /** A refusal may pass, so the step gets another try. It must not bar the earlier ones for good, so it gets only one. */
    private void finish(UndoStep step, Direction direction, StepOutcome outcome, StepStack from) {
        if (!outcome.isRefused()) {
            announce(step, direction, outcome);
            if (step.revivesMap()) {
                sender.goTo(step.map().name());
            }
            return;
        }
        stopAsking();
        boolean again = step.noteRefusal();
        if (again) {
            from.push(step);
        }
        notices.accept("Not " + direction.done + ": " + step.name() + ". The next " + direction.verb
                + (again ? " tries it once more." : " goes on without it."));
    }

    private void announce(UndoStep step, Direction direction, StepOutcome outcome) {
        unshown = step.place();
        notices.accept((direction == Direction.UNDO ? "Undone: " : "Redone: ")
                + step.name()
                + (outcome.hadConflict() ? ". What has changed since is left as it is." : "."));
    }

    private void stopAsking() {
        asked.clear();
        hasChangedMaps = false;
    }

    private void checkWritable() {
        if (map.isReadOnly()) {
            throw new TerraceException("this is a snapshot; restore it to change it, or copy from it");
        }
    }
}
