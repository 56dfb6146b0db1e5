package dev.terrace.editor.internal.manage;

import dev.terrace.client.internal.net.EditorRequests;
import dev.terrace.editor.internal.edit.WholeMapChange;
import dev.terrace.editor.internal.edit.WorkingMap;
import dev.terrace.editor.internal.tool.EditorState;
import dev.terrace.protocol.internal.message.EditorCommand;
import dev.terrace.protocol.internal.message.ListedSnapshot;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The snapshots of the builder's map and of the maps that are gone: to take one, to look at one, and to restore one. */
public final class SnapshotBrowser {
    private final EditorRequests building;
    private final EditorState state;
    private final WorkingMap map;
    private List<ListedSnapshot> listed = List.of();
    private @Nullable ListedSnapshot viewed;

    /** What the list was asked for, or null if it is out of date. */
    private @Nullable List<Object> listedFor;

    /** What is to be restored once the builder has arrived on its map. */
    private @Nullable ListedSnapshot toRestore;

    public SnapshotBrowser(EditorRequests building, EditorState state) {
        this.building = building;
        this.state = state;
        map = state.map();
    }

    /** Newest first, as of the last {@link #refresh}. */
    public List<ListedSnapshot> listed() {
        return listed;
    }

    /** The snapshot that the builder is looking at, or null. */
    public @Nullable ListedSnapshot viewed() {
        return viewed != null && map.name().equals(ListedSnapshot.viewName(viewed.id())) ? viewed : null;
    }

    /** The name of the builder's map, or of the map that the snapshot in view was taken of. */
    public String subject() {
        ListedSnapshot shown = viewed();
        return shown == null ? map.name() : shown.map();
    }

    /** Has the next {@link #refresh} ask for the list, which other builders may have added to. */
    public void outdate() {
        listedFor = null;
    }

    /** Asks for the list if this builder may have changed it. Call it in each frame while the list is shown. */
    public void refresh() {
        // The first step on a map may have brought the day's snapshot.
        List<Object> now = List.of(
                map.news(),
                map.news().maps(),
                state.history().version(),
                state.history().canUndo());
        if (state.sender().isSettled() && !now.equals(listedFor)) {
            listedFor = now;
            building.request(new EditorCommand.ListSnapshots(subject()), refusal -> {});
        }
    }

    public void take(String name) {
        building.request(new EditorCommand.TakeSnapshot(name, null), refusal -> {
            state.tell(refusal == null ? "Snapshot taken: " + name + "." : "Not done: " + refusal);
            outdate();
        });
    }

    public void view(ListedSnapshot snapshot) {
        viewed = snapshot;
        building.request(new EditorCommand.ViewSnapshot(snapshot.key()), refusal -> {
            if (refusal != null && !refusal.equals(EditorRequests.UNANSWERED)) {
                state.tell("Not done: " + refusal);
            }
        });
    }

    /** Goes from a snapshot to its map as that is now, or to the start map if it is gone. */
    public void leave() {
        state.sender()
                .goTo(
                        viewed != null && exists(viewed)
                                ? viewed.map()
                                : map.news().maps().start());
    }

    /** Whether the world still has the map that a snapshot was taken of. */
    public boolean exists(ListedSnapshot snapshot) {
        return map.news().maps().names().contains(snapshot.map());
    }

    /** Puts a snapshot in the place of its map, or brings that back, as one step. The builder goes there. */
    public void restore(ListedSnapshot snapshot) {
        toRestore = snapshot;
        if (exists(snapshot) && !map.name().equals(snapshot.map())) {
            state.sender().goTo(snapshot.map());
        }
    }

    public boolean isBusy() {
        return toRestore != null;
    }

    /** Call it after each update of the client. */
    public void update() {
        listed = Objects.requireNonNullElse(map.news().takeSnapshots(), listed);
        ListedSnapshot snapshot = toRestore;
        if (snapshot == null || !state.sender().isSettled()) {
            return;
        }
        toRestore = null;
        String name = "restore snapshot " + snapshot.id();
        if (map.name().equals(snapshot.map())) {
            state.history().performOn(snapshot.map(), name, new WholeMapChange.Replacement(snapshot.key(), null));
        } else if (!exists(snapshot)) {
            state.history().performOn(snapshot.map(), name, new WholeMapChange.Revival(snapshot.map(), snapshot.key()));
        }
    }
}
