package dev.terrace.desktop.internal.hud;

import static java.util.Objects.requireNonNull;

import dev.terrace.play.internal.input.Controls;
import dev.terrace.play.internal.keys.KeyAction;
import dev.terrace.play.internal.keys.KeyNames;
import java.util.List;

/** Lists every action with its keys. After a click on one, the next key pressed is bound to it. */
final class HelpPanel {
    private static final float COLUMN_WIDTH = 310;
    private static final float PADDING = 16;
    private static final float HEAD = 54;
    private static final float FOOT = 48;
    private static final int ROWS = (KeyAction.ALL.size() + 1) / 2;

    private final Controls controls;

    HelpPanel(Controls controls) {
        this.controls = controls;
    }

    void draw(HudPainter painter) {
        float rowHeight = (float) Math.floor(
                Math.max(HudPainter.KEY_HEIGHT + 2, Math.min(30, (painter.height() - HEAD - FOOT - PADDING) / ROWS)));
        float width = 2 * COLUMN_WIDTH + 3 * PADDING;
        float height = HEAD + ROWS * rowHeight + FOOT;
        float x = Math.round((painter.width() - width) / 2);
        float y = Math.round((painter.height() - height) / 2);
        KeyAction hovered = controls.hovered();
        painter.box(0, 0, painter.width(), painter.height(), 0, HudColours.VEIL);
        controls.hotspots().clear();
        painter.panel(x, y, width, height, HudColours.SOLID_PANEL);
        float titleWidth = painter.text(HudFont.TITLE, "Keys", x + PADDING + 8, y + 30, HudColours.TEXT);
        painter.text(
                HudFont.SMALL,
                "Click an action to give it another key.",
                x + PADDING + titleWidth + 22,
                y + 31,
                HudColours.QUIET);
        for (int i = 0; i < KeyAction.ALL.size(); i++) {
            int column = i / ROWS;
            KeyAction action = KeyAction.ALL.get(i);
            drawRow(
                    painter,
                    action,
                    x + PADDING + column * (COLUMN_WIDTH + PADDING),
                    y + HEAD + i % ROWS * rowHeight,
                    rowHeight,
                    action == hovered);
        }
        painter.centredText(
                HudFont.SMALL,
                "Click to walk or to choose a target  ·  Right-click to examine  ·  Wheel to zoom",
                x + width / 2,
                y + height - FOOT / 2,
                HudColours.QUIET);
    }

    private void drawRow(HudPainter painter, KeyAction action, float x, float y, float height, boolean hovered) {
        boolean awaited = action == controls.rebinding().awaited();
        if (hovered || awaited) {
            painter.box(x, y, COLUMN_WIDTH, height, 6, HudColours.HOVER);
        }
        painter.hotspot(x, y, COLUMN_WIDTH, height, action);
        float middle = y + height / 2;
        float right = x + COLUMN_WIDTH - 8;
        painter.text(HudFont.BODY, action.label(), x + 8, middle, HudColours.TEXT);
        List<Integer> keys = controls.rebinding().bindings().keysOf(action);
        if (awaited || keys.isEmpty()) {
            String note = awaited ? "Press a key" : "No key";
            painter.text(
                    HudFont.SMALL,
                    note,
                    right - painter.widthOf(HudFont.SMALL, note),
                    middle,
                    awaited ? HudColours.GOLD : HudColours.RED);
            return;
        }
        for (int i = keys.size() - 1; i >= 0; i--) {
            String name = requireNonNull(KeyNames.of(keys.get(i)));
            right -= painter.key(name, right - painter.widthOfKey(name), middle) + 4;
        }
    }
}
