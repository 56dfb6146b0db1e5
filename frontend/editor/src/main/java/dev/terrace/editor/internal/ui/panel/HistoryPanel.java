package dev.terrace.editor.internal.ui.panel;

import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Button;
import com.kotcrab.vis.ui.widget.VisCheckBox;
import com.kotcrab.vis.ui.widget.VisTable;
import dev.terrace.editor.internal.manage.SnapshotBrowser;
import dev.terrace.editor.internal.session.Editor;
import dev.terrace.editor.internal.ui.dialog.SnapshotDialogs;
import dev.terrace.editor.internal.ui.widget.LiveTable;
import dev.terrace.editor.internal.ui.widget.Theme;
import dev.terrace.editor.internal.ui.widget.Widgets;
import dev.terrace.protocol.internal.message.ListedSnapshot;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The snapshots of this map and of deleted ones. A click on one shows it. */
final class HistoryPanel extends LiveTable {
    private static final int ROWS_PER_PAGE = 50;
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("d MMM yyyy, HH:mm", Locale.ENGLISH).withZone(ZoneId.systemDefault());

    private final Editor editor;
    private final SnapshotBrowser snapshots;
    private int rows = ROWS_PER_PAGE;
    private boolean namedOnly;

    HistoryPanel(Editor editor) {
        this.editor = editor;
        snapshots = editor.snapshots();
        left().pad(8);
    }

    static String timeOf(ListedSnapshot snapshot) {
        return TIME.format(Instant.ofEpochMilli(snapshot.timeMs()));
    }

    @Override
    public void act(float seconds) {
        snapshots.refresh();
        super.act(seconds);
    }

    /** The panel is put on the stage whenever its tab is chosen. */
    @Override
    protected void setStage(@Nullable Stage stage) {
        super.setStage(stage);
        snapshots.outdate();
    }

    @Override
    protected Object contentKey() {
        return List.of(snapshots.listed(), snapshots.subject(), rows, namedOnly);
    }

    @Override
    protected void populate() {
        VisTable top = new VisTable();
        top.add(Widgets.button(
                        "Take a snapshot…",
                        () -> editor.state().attempt(() -> SnapshotDialogs.take(editor, getStage()))))
                .left()
                .expandX();
        VisCheckBox named = new VisCheckBox("Named only", namedOnly);
        named.setFocusBorderEnabled(false);
        Widgets.onChange(named, () -> namedOnly = named.isChecked());
        top.add(named);
        add(top).growX().padBottom(8).row();

        List<ListedSnapshot> listed = snapshots.listed().stream()
                .filter(each -> each.named() || !namedOnly)
                .toList();
        if (listed.isEmpty()) {
            add(Widgets.paragraph(
                            "A snapshot is a copy of this map that you can look at and go back to. One is also taken before your first change of the day, and before anything is removed.",
                            Theme.QUIET))
                    .growX();
        }
        listed.stream().limit(rows).forEach(this::addRow);
        if (listed.size() > rows) {
            add(Widgets.button("Older", () -> rows += ROWS_PER_PAGE)).left().padTop(8);
        }
    }

    private void addRow(ListedSnapshot snapshot) {
        Button row = Widgets.flat(() -> snapshot.equals(snapshots.viewed()), () -> {
            editor.tools().endGesture();
            snapshots.view(snapshot);
        });
        String map = snapshot.map().equals(snapshots.subject()) ? "" : "   map " + snapshot.map();
        row.pad(4)
                .add(Widgets.paragraph(snapshot.reason(), snapshot.named() ? Theme.GOLD : Theme.WHITE))
                .growX()
                .row();
        row.add(Widgets.label("#" + snapshot.id() + "   " + timeOf(snapshot) + map, Theme.QUIET))
                .growX()
                .minWidth(0);
        add(row).growX().row();
    }
}
