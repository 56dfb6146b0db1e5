package dev.terrace.editor.internal.ui.panel;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Button;
import com.badlogic.gdx.scenes.scene2d.ui.Value;
import com.kotcrab.vis.ui.widget.VisTable;
import dev.terrace.editor.internal.session.Editor;
import dev.terrace.editor.internal.ui.canvas.Canvas;
import dev.terrace.editor.internal.ui.command.Actions;
import dev.terrace.editor.internal.ui.kit.Theme;
import dev.terrace.editor.internal.ui.kit.Widgets;
import java.util.List;

/** The left panel: maps, the chunks of this level, levels and layers. */
public final class MapPanel extends VisTable {
    public MapPanel(Editor editor, Actions actions, Canvas canvas) {
        setBackground(Theme.fill(Theme.PANEL));
        addSection("Maps", actions.buttonsOf("Map"), Lists.maps(editor), 0.13f);
        addSection("Levels", actions.buttonsOf("Level"), Lists.levels(editor), 0.22f);
        addHeading("Layers", actions.buttonsOf("Layer"));
        add(Lists.layers(editor)).grow().minHeight(0).row();
        addSection("Chunks", List.of(), new ChunkMap(editor, canvas), 0.24f);
    }

    private void addSection(String title, List<List<Button>> buttons, Actor content, float shareOfHeight) {
        addHeading(title, buttons);
        add(content).growX().height(Value.percentHeight(shareOfHeight, this)).row();
    }

    private void addHeading(String title, List<List<Button>> buttons) {
        VisTable heading = new VisTable();
        heading.setBackground(Theme.fill(Theme.WELL));
        heading.add(Widgets.label(title, Theme.QUIET)).growX().padLeft(8);
        buttons.forEach(group -> group.forEach(heading::add));
        add(heading.padRight(3)).growX().height(26).row();
    }
}
