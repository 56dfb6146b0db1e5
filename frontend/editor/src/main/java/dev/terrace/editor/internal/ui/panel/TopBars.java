package dev.terrace.editor.internal.ui.panel;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.scenes.scene2d.ui.Button;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.kotcrab.vis.ui.widget.Menu;
import com.kotcrab.vis.ui.widget.MenuBar;
import com.kotcrab.vis.ui.widget.MenuItem;
import com.kotcrab.vis.ui.widget.VisTable;
import dev.terrace.editor.internal.session.Editor;
import dev.terrace.editor.internal.ui.command.EditorAction;
import dev.terrace.editor.internal.ui.command.EditorActions;
import dev.terrace.editor.internal.ui.widget.Icon;
import dev.terrace.editor.internal.ui.widget.Theme;
import dev.terrace.editor.internal.ui.widget.Widgets;
import java.util.List;
import java.util.stream.Stream;

/** The menus, and under them the tools with the options of the present one. */
public final class TopBars extends VisTable {
    private final MenuBar menus = new MenuBar();

    public TopBars(Editor editor, EditorActions actions) {
        actions.menus().forEach((title, groups) -> menus.addMenu(menu(title, groups, actions)));
        VisTable tools = new VisTable();
        tools.setBackground(Theme.fill(Theme.PANEL));
        tools.pad(3, 6, 3, 6);
        for (List<Button> group : Stream.concat(actions.buttonsOf("Edit").stream(), actions.buttonsOf("Tools").stream())
                .toList()) {
            group.forEach(button -> tools.add(button).size(30, 28).padRight(1));
            tools.add(new Image(Theme.fill(Theme.HOVER))).size(1, 20).padLeft(6).padRight(7);
        }
        tools.add(new ToolOptions(editor)).growX().minWidth(0);
        EditorAction play = actions.withShortcut("F5");
        Button button = Widgets.flat(() -> true, () -> actions.perform(play));
        button.add(new Image(Icon.PLAY.drawable())).size(12).padLeft(10).padRight(6);
        button.add(Widgets.label("Play  F5", Theme.WHITE)).padRight(10);
        tools.add(button).height(26).padLeft(6);
        add(menus.getTable()).growX().row();
        add(tools).growX();
    }

    private static Menu menu(String title, List<List<EditorAction>> groups, EditorActions actions) {
        Menu menu = new Menu(title);
        for (List<EditorAction> group : groups) {
            if (menu.hasChildren()) {
                menu.addSeparator();
            }
            for (EditorAction action : group) {
                MenuItem item = new MenuItem(action.label(), new Image(Icon.TICK.drawable()) {
                    @Override
                    public void draw(Batch batch, float alpha) {
                        if (action.isOn().getAsBoolean()) {
                            super.draw(batch, alpha);
                        }
                    }
                });
                item.setShortcut(action.shortcut());
                // The action is put off until the menu has closed, or the menu would take the keyboard from a dialog
                // that the action opens.
                Widgets.onChange(item, () -> Gdx.app.postRunnable(() -> actions.perform(action)));
                menu.addItem(item);
            }
        }
        return menu;
    }
}
