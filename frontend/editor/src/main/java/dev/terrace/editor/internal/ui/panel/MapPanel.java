package dev.terrace.editor.internal.ui.panel;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Button;
import com.badlogic.gdx.scenes.scene2d.ui.Value;
import com.kotcrab.vis.ui.widget.VisTable;
import dev.terrace.editor.internal.session.Editor;
import dev.terrace.editor.internal.ui.canvas.MapCanvas;
import dev.terrace.editor.internal.ui.command.EditorActions;
import dev.terrace.editor.internal.ui.widget.Theme;
import dev.terrace.editor.internal.ui.widget.Widgets;
import java.util.List;

/** The left panel: maps, the chunks of this level, levels and layers. */
public final class MapPanel extends VisTable {
    public MapPanel(Editor editor, EditorActions actions, MapCanvas canvas) {
        setBackground(Theme.fill(Theme.PANEL));
        addSection("Maps", actions.buttonsOf("Map"), PanelLists.maps(editor), 0.13f);
        addSection("Levels", actions.buttonsOf("Level"), PanelLists.levels(editor), 0.22f);
        addHeading("Layers", actions.buttonsOf("Layer"));
        add(PanelLists.layers(editor)).grow().minHeight(0).row();
        addSection("Chunks", List.of(), new ChunkMinimap(editor, canvas), 0.24f);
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
