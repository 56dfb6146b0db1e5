package dev.terrace.editor.internal.ui.panel;

import com.badlogic.gdx.scenes.scene2d.Touchable;
import com.kotcrab.vis.ui.widget.VisTable;
import dev.terrace.editor.internal.manage.SnapshotBrowser;
import dev.terrace.editor.internal.session.Editor;
import dev.terrace.editor.internal.ui.dialog.SnapshotDialogs;
import dev.terrace.editor.internal.ui.widget.LiveTable;
import dev.terrace.editor.internal.ui.widget.Theme;
import dev.terrace.editor.internal.ui.widget.Widgets;
import dev.terrace.protocol.internal.message.ListedSnapshot;
import java.util.List;
import java.util.Optional;

/** Says at the top of the canvas that a snapshot is shown, and offers to restore it or to go back. */
public final class SnapshotBanner extends LiveTable {
    private static final float WIDTH = 620;

    private final Editor editor;
    private final SnapshotBrowser snapshots;

    public SnapshotBanner(Editor editor) {
        this.editor = editor;
        snapshots = editor.snapshots();
        pad(12);
        setTouchable(Touchable.childrenOnly);
    }

    @Override
    protected Object contentKey() {
        return List.of(editor.state().map().isReadOnly(), Optional.ofNullable(snapshots.viewed()));
    }

    @Override
    protected void populate() {
        if (!editor.state().map().isReadOnly()) {
            return;
        }
        ListedSnapshot shown = snapshots.viewed();
        VisTable line = new VisTable();
        line.setTouchable(Touchable.enabled);
        line.setBackground(Theme.fill(Theme.withAlpha(Theme.RAISED, 0xF0)));
        line.pad(6, 10, 6, 10);
        line.add(Widgets.paragraph(
                        (shown == null ? "A snapshot" : "Map " + shown.map() + " on " + HistoryPanel.timeOf(shown))
                                + ". It cannot be changed.",
                        Theme.GOLD))
                .growX();
        if (shown != null) {
            line.add(Widgets.button("Restore…", () -> SnapshotDialogs.restore(editor, getStage(), shown)))
                    .padLeft(8);
        }
        line.add(Widgets.button("Back to now", snapshots::leave)).padLeft(8);
        add(line).minWidth(0).prefWidth(WIDTH);
    }
}
