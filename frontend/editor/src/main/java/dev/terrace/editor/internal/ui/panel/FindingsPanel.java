package dev.terrace.editor.internal.ui.panel;

import com.badlogic.gdx.scenes.scene2d.ui.Button;
import dev.terrace.editor.internal.session.Editor;
import dev.terrace.editor.internal.ui.canvas.MapCanvas;
import dev.terrace.editor.internal.ui.widget.LiveTable;
import dev.terrace.editor.internal.ui.widget.Theme;
import dev.terrace.editor.internal.ui.widget.Widgets;
import dev.terrace.protocol.internal.message.CheckReport;
import java.util.Optional;

/** The findings of the last check. A click on one goes to its place. */
final class FindingsPanel extends LiveTable {
    private final Editor editor;
    private final MapCanvas canvas;

    FindingsPanel(Editor editor, MapCanvas canvas) {
        this.editor = editor;
        this.canvas = canvas;
        left().pad(8);
    }

    @Override
    protected Object contentKey() {
        return Optional.ofNullable(editor.requests().findings());
    }

    @Override
    protected void populate() {
        CheckReport findings = editor.requests().findings();
        add(Widgets.button("Check the world  (F7)", editor.requests()::check))
                .left()
                .padBottom(8)
                .row();
        if (findings == null) {
            add(Widgets.paragraph(
                            "Finds doors, stairs and portals that lead nowhere, spawns that nobody can stand on, one-way links, and ways to fly into closed levels.",
                            Theme.QUIET))
                    .growX();
            return;
        }
        int count = findings.faults().size() + findings.unlisted();
        add(Widgets.label(
                        count == 0
                                ? "No faults."
                                : "Faults: " + count
                                        + (findings.unlisted() > 0 ? ", of which these are the first" : ""),
                        count == 0 ? Theme.GREEN : Theme.GOLD))
                .left()
                .padBottom(4)
                .row();
        for (CheckReport.Fault finding : findings.faults()) {
            Button row = Widgets.flat(
                    () -> false, () -> editor.state().attempt(() -> canvas.lookAt(finding.map(), finding.at())));
            row.pad(4)
                    .add(Widgets.label(finding.map() + ", " + finding.place(), Theme.SKY))
                    .growX()
                    .minWidth(0)
                    .row();
            row.add(Widgets.paragraph(finding.problem(), Theme.WHITE)).growX();
            add(row).growX().row();
        }
    }
}
