package dev.terrace.editor.internal.ui.dialog;

import com.badlogic.gdx.scenes.scene2d.Stage;
import dev.terrace.editor.internal.session.Editor;
import dev.terrace.editor.internal.ui.widget.Form;
import dev.terrace.editor.internal.ui.widget.FormDialog;
import dev.terrace.protocol.internal.message.ListedSnapshot;
import dev.terrace.world.TerraceException;
import java.util.function.Supplier;

/** The dialogs about snapshots. */
public final class SnapshotDialogs {
    private SnapshotDialogs() {}

    public static void take(Editor editor, Stage stage) {
        if (editor.state().map().isReadOnly()) {
            throw new TerraceException("this is a snapshot already");
        }
        editor.tools().endGesture();
        Form form = new Form();
        Supplier<String> name = form.name("Name", "");
        FormDialog.show(
                stage,
                "Snapshot of " + editor.state().map().name(),
                form,
                "Take",
                () -> editor.snapshots().take(name.get()));
    }

    public static void restore(Editor editor, Stage stage, ListedSnapshot snapshot) {
        FormDialog.ask(
                stage,
                "Restore " + snapshot.map() + "?",
                editor.snapshots().exists(snapshot)
                        ? "The map becomes what you see here, for everyone, with the game's data on it as it was then. What it holds now is kept as a snapshot, and Undo brings that back."
                        : "The map is added to the world again, as you see it here.",
                "Restore",
                () -> editor.snapshots().restore(snapshot));
    }
}
