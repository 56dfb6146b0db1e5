package dev.terrace.editor.internal.ui.panel;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Button;
import com.badlogic.gdx.scenes.scene2d.ui.Container;
import com.kotcrab.vis.ui.widget.VisTable;
import dev.terrace.editor.internal.session.Editor;
import dev.terrace.editor.internal.tool.ToolKind;
import dev.terrace.editor.internal.ui.canvas.MapCanvas;
import dev.terrace.editor.internal.ui.command.EditorActions;
import dev.terrace.editor.internal.ui.widget.Theme;
import dev.terrace.editor.internal.ui.widget.TileTextures;
import dev.terrace.editor.internal.ui.widget.Widgets;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import java.util.List;

/** The right panel, with tabs for the palette, the selected object and the findings. */
public final class SidePanel extends VisTable {
    private final Editor editor;
    private final PalettePanel palette;
    private final Actor object;
    private final Actor findings;
    private final Container<Actor> shown = new Container<>().fill().minSize(0);
    private List<Object> followed = List.of();

    public SidePanel(Editor editor, EditorActions actions, MapCanvas canvas, TileTextures pictures) {
        this.editor = editor;
        palette = new PalettePanel(editor, actions, pictures);
        object = Widgets.scrolling(new ObjectPanel(editor));
        findings = Widgets.scrolling(new FindingsPanel(editor, canvas));
        setBackground(Theme.fill(Theme.PANEL));
        VisTable tabs = new VisTable();
        tabs.setBackground(Theme.fill(Theme.WELL));
        addTab(tabs, "Palette", palette);
        addTab(tabs, "Object", object);
        addTab(tabs, "Check", findings);
        add(tabs).growX().row();
        add(shown).grow().minSize(0);
        shown.setActor(palette);
    }

    public void findTile() {
        shown.setActor(palette);
        palette.act(0);
        palette.focusFilter();
    }

    public String shownTileset() {
        return palette.shownTileset();
    }

    public void showFindings() {
        shown.setActor(findings);
    }

    /** Goes to the tab that suits a newly chosen tool or object. */
    @Override
    public void act(float seconds) {
        MapObject selected = editor.state().object();
        ToolKind kind = editor.toolKind();
        List<Object> now = List.of(kind, selected == null ? "" : selected.id());
        if (!now.equals(followed) && (getStage().getKeyboardFocus() == null || !palette.equals(shown.getActor()))) {
            boolean placesTiles = kind == ToolKind.PLACE && selected != null && selected.role() instanceof Role.Scenery;
            shown.setActor(selected != null && kind.worksOnObjects() && !placesTiles ? object : palette);
        }
        followed = now;
        super.act(seconds);
    }

    private void addTab(VisTable tabs, String title, Actor content) {
        Button tab = Widgets.flat(() -> content.equals(shown.getActor()), () -> shown.setActor(content));
        tab.getStyle().checked = Theme.fill(Theme.PANEL);
        tab.add(Widgets.label(title, Theme.WHITE));
        tabs.add(tab).growX().uniformX().height(26);
    }
}
