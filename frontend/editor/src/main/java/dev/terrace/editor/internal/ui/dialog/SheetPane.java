package dev.terrace.editor.internal.ui.dialog;

import com.kotcrab.vis.ui.widget.VisScrollPane;
import com.kotcrab.vis.ui.widget.VisTable;
import dev.terrace.editor.internal.manage.PaletteSheet;
import dev.terrace.editor.internal.ui.widget.LiveTable;
import dev.terrace.editor.internal.ui.widget.SheetView;
import dev.terrace.editor.internal.ui.widget.Theme;
import dev.terrace.editor.internal.ui.widget.TileTextures;
import dev.terrace.editor.internal.ui.widget.Widgets;
import java.util.List;

/** A tileset in a dialog, as large as fits, with a line of help under it. */
final class SheetPane extends VisTable {
    private static final float LEAST_SIDE = 36;
    private static final float MOST_SIDE = 80;
    private static final float SCROLL_BAR_WIDTH = 16;
    static final int USUAL_COLUMNS = 12;

    SheetPane(PaletteSheet sheet, TileTextures pictures, SheetView.Owner owner, String help) {
        LiveTable tiles = new LiveTable() {
            @Override
            protected Object contentKey() {
                return List.of(getWidth(), getHeight());
            }

            @Override
            protected void populate() {
                float fitting = Math.min(
                        (getWidth() - SCROLL_BAR_WIDTH) / sheet.columns(),
                        (getHeight() - SCROLL_BAR_WIDTH) / Math.max(1, sheet.rows()));
                float side = (int) Math.max(LEAST_SIDE, Math.min(MOST_SIDE, fitting));
                VisScrollPane pane = Widgets.scrolling(new SheetView(sheet, side, pictures, owner));
                pane.setScrollingDisabled(false, false);
                add(pane).grow().minSize(0).prefSize(0);
            }
        };
        tiles.setBackground(Theme.fill(Theme.WELL));
        add(tiles).grow().minSize(0).prefSize(0).row();
        add(Widgets.paragraph(help, Theme.QUIET)).growX().height(40);
    }
}
