package dev.terrace.desktop.internal.hud;

import dev.terrace.play.internal.hud.HudColours;
import dev.terrace.play.internal.hud.HudMenus;
import dev.terrace.play.internal.hud.HudTheme;
import dev.terrace.play.internal.input.Controls;
import dev.terrace.play.internal.keys.KeyAction;
import java.util.List;

/** Lists every action with its keys, the game's own first. After a click on a stock one, the next key is bound to it. */
final class HelpPanel {
    private static final float COLUMN_WIDTH = 310;
    private static final float PADDING = 16;
    private static final float HEAD = 54;
    private static final float FOOT = 48;
    private static final float LEAST_ROW_HEIGHT = HudPainter.KEY_HEIGHT + 2;

    private final Controls controls;
    private final HudMenus menus;

    HelpPanel(Controls controls, HudMenus menus) {
        this.controls = controls;
        this.menus = menus;
    }

    void draw(HudPainter painter) {
        HudTheme theme = painter.theme();
        List<HudMenus.Entry> entries = menus.help();
        float room = painter.height() - HEAD - FOOT - PADDING;
        int mostColumns = Math.max(2, (int) ((painter.width() - PADDING) / (COLUMN_WIDTH + PADDING)));
        int columns = Math.max(2, Math.min(mostColumns, (int) Math.ceil(entries.size() * LEAST_ROW_HEIGHT / room)));
        int rows = (entries.size() + columns - 1) / columns;
        float rowHeight = (float) Math.floor(Math.max(LEAST_ROW_HEIGHT, Math.min(30, room / rows)));
        float width = columns * (COLUMN_WIDTH + PADDING) + PADDING;
        float height = HEAD + rows * rowHeight + FOOT;
        float x = Math.round((painter.width() - width) / 2);
        float y = Math.round((painter.height() - height) / 2);
        painter.box(0, 0, painter.width(), painter.height(), 0, HudColours.VEIL);
        controls.hotspots().clear();
        painter.panel(x, y, width, height, theme.solid());
        float titleWidth = painter.text(HudFont.TITLE, "Keys", x + PADDING + 8, y + 30, theme.text());
        painter.text(
                HudFont.SMALL,
                "Click an action to give it another key.",
                x + PADDING + titleWidth + 22,
                y + 31,
                theme.quiet());
        for (int i = 0; i < entries.size(); i++) {
            int column = i / rows;
            drawRow(
                    painter,
                    entries.get(i),
                    x + PADDING + column * (COLUMN_WIDTH + PADDING),
                    y + HEAD + i % rows * rowHeight,
                    rowHeight);
        }
        painter.centredText(HudFont.SMALL, menus.mouseHelp(), x + width / 2, y + height - FOOT / 2, theme.quiet());
    }

    private void drawRow(HudPainter painter, HudMenus.Entry entry, float x, float y, float height) {
        HudTheme theme = painter.theme();
        boolean stock = entry.control() instanceof KeyAction;
        boolean awaited = entry.control().equals(controls.rebinding().awaited());
        painter.hotspot(x, y, COLUMN_WIDTH, height, stock ? entry.control() : null);
        if (awaited || entry.control().equals(controls.hovered())) {
            painter.box(x, y, COLUMN_WIDTH, height, 6, theme.hover());
        }
        float middle = y + height / 2;
        float right = x + COLUMN_WIDTH - 8;
        painter.text(HudFont.BODY, entry.label(), x + 8, middle, stock ? theme.text() : theme.notice());
        if (awaited || entry.keys().isEmpty()) {
            String note = awaited ? "Press a key" : "No key";
            int colour = awaited ? theme.accent() : theme.legible(HudColours.RED);
            painter.text(HudFont.SMALL, note, right - painter.widthOf(HudFont.SMALL, note), middle, colour);
            return;
        }
        for (int i = entry.keys().size() - 1; i >= 0; i--) {
            String name = entry.keys().get(i);
            right -= painter.key(name, right - painter.widthOfKey(name), middle) + 4;
        }
    }
}
