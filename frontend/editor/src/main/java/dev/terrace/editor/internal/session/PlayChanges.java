package dev.terrace.editor.internal.session;

import dev.terrace.editor.internal.edit.UndoableChange;
import dev.terrace.editor.internal.edit.WorkingMap;
import dev.terrace.editor.internal.tool.EditorState;
import dev.terrace.editor.internal.tool.ObjectEditor;
import dev.terrace.world.TerraceException;
import dev.terrace.world.map.MapObject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Notes the objects that are moved, changed or removed while the builder plays, such as a coin that is picked up, so
 * that they can be put back. That is done only on request, since the change may be another builder's, or one that a
 * running game means to keep.
 */
public final class PlayChanges {
    private final EditorState state;
    private final WorkingMap map;

    /** What takes the changes back, latest first, by the name of their map. */
    private final Map<String, Deque<UndoableChange.OfObject>> noted = new HashMap<>();

    private boolean playing;
    private @Nullable String watchedMap;
    private List<MapObject> first = List.of();
    private List<MapObject> latest = List.of();

    PlayChanges(EditorState state) {
        this.state = state;
        map = state.map();
    }

    public void startPlaying() {
        playing = true;
        update();
    }

    /** Tells the builder if there is something new to put back. */
    public void stopPlaying() {
        update();
        playing = false;
        stopWatching();
    }

    /** Puts back the objects of this map as one step, but for what builders have changed about them since. */
    public void putBack() {
        Deque<UndoableChange.OfObject> changes = noted.get(map.name());
        if (changes == null) {
            throw new TerraceException("no object of this map has changed while you played");
        }
        state.history().perform("put back what play changed", List.copyOf(changes));
        noted.remove(map.name());
    }

    void update() {
        if (!map.name().equals(watchedMap)) {
            stopWatching();
        }
        if (playing && map.knowsAllObjects() && !map.isReadOnly()) {
            latest = map.objects();
            if (watchedMap == null) {
                watchedMap = map.name();
                first = latest;
            }
        }
    }

    private void stopWatching() {
        String name = watchedMap;
        if (name == null) {
            return;
        }
        watchedMap = null;
        List<UndoableChange.OfObject> changes = changesBack();
        if (!changes.isEmpty()) {
            changes.forEach(noted.computeIfAbsent(name, unused -> new ArrayDeque<>())::push);
            state.tell("While you played, " + ObjectEditor.inWords(changes.size()) + " of " + name
                    + " changed or went. Shift+F5 there, in the editor, takes that back.");
        }
    }

    /** A game's data on an object is left alone, since the store keeps it apart from what was authored. */
    private List<UndoableChange.OfObject> changesBack() {
        Map<Integer, MapObject> now = latest.stream().collect(Collectors.toMap(MapObject::id, object -> object));
        List<UndoableChange.OfObject> changes = new ArrayList<>();
        for (MapObject before : first) {
            MapObject after = now.get(before.id());
            MapObject wanted = after == null ? before : before.withProperties(after.properties());
            if (!wanted.equals(after)) {
                changes.add(new UndoableChange.OfObject(before.id(), after, wanted));
            }
        }
        return changes;
    }
}
