package dev.terrace.editor.internal.ui.panel;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Button;
import com.badlogic.gdx.scenes.scene2d.ui.Container;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.scenes.scene2d.ui.Value;
import com.kotcrab.vis.ui.widget.VisTable;
import dev.terrace.editor.internal.session.Editor;
import dev.terrace.editor.internal.tool.ToolKind;
import dev.terrace.editor.internal.ui.canvas.MapCanvas;
import dev.terrace.editor.internal.ui.command.EditorActions;
import dev.terrace.editor.internal.ui.widget.HeldKeys;
import dev.terrace.editor.internal.ui.widget.Theme;
import dev.terrace.editor.internal.ui.widget.TileTextures;
import dev.terrace.editor.internal.ui.widget.Widgets;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import java.util.List;

/** The right panel, with tabs for the palette, the objects and the findings. */
public final class SidePanel extends VisTable {
    private static final float LIST_SHARE = 0.26f;

    private final Editor editor;
    private final PalettePanel palette;
    private final ObjectListPanel objectList;
    private final ObjectPanel objectFields;
    private final VisTable object = new VisTable();
    private final Actor findings;
    private final Actor history;
    private final Container<Actor> shown = new Container<>().fill().minSize(0);
    private List<Object> followed = List.of();

    public SidePanel(Editor editor, EditorActions actions, MapCanvas canvas, TileTextures pictures, HeldKeys keys) {
        this.editor = editor;
        palette = new PalettePanel(editor, actions, pictures);
        objectList = new ObjectListPanel(editor, keys);
        objectFields = new ObjectPanel(editor);
        object.add(objectList)
                .growX()
                .minWidth(0)
                .height(Value.percentHeight(LIST_SHARE, this))
                .row();
        object.add(new Image(Theme.fill(Theme.WELL))).growX().height(3).row();
        object.add(Widgets.scrolling(objectFields)).grow().minSize(0).prefHeight(0);
        findings = Widgets.scrolling(new FindingsPanel(editor, canvas));
        history = Widgets.scrolling(new HistoryPanel(editor));
        setBackground(Theme.fill(Theme.PANEL));
        VisTable tabs = new VisTable();
        tabs.setBackground(Theme.fill(Theme.WELL));
        addTab(tabs, "Palette", palette);
        addTab(tabs, "Objects", object);
        addTab(tabs, "Check", findings);
        addTab(tabs, "History", history);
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

    public void findObject() {
        editor.tools().choose(ToolKind.OBJECTS);
        shown.setActor(object);
        objectList.focusQuery();
    }

    /** Whether a field of an object holds something that has not been sent. */
    public boolean hasTypedText() {
        return objectFields.hasTypedText();
    }

    public void showHistory() {
        shown.setActor(history);
    }

    public void showFindings() {
        shown.setActor(findings);
    }

    /** Goes to the tab that suits a newly chosen tool or object. */
    @Override
    public void act(float seconds) {
        MapObject selected =
                editor.state().objects().selected().stream().findFirst().orElse(null);
        ToolKind kind = editor.tools().kind();
        List<Object> now = List.of(kind, selected == null ? "" : selected.id());
        if (!now.equals(followed) && (getStage().getKeyboardFocus() == null || !palette.equals(shown.getActor()))) {
            boolean placesTiles = kind == ToolKind.PLACE && selected != null && selected.role() instanceof Role.Scenery;
            boolean editsObjects =
                    kind == ToolKind.OBJECTS || (selected != null && kind.worksOnObjects() && !placesTiles);
            shown.setActor(editsObjects ? object : palette);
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
