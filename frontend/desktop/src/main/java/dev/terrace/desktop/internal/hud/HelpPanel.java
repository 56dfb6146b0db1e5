package dev.terrace.desktop.internal.hud;

import static java.util.Objects.requireNonNull;

import dev.terrace.desktop.internal.keys.Action;
import dev.terrace.desktop.internal.keys.KeyNames;
import dev.terrace.desktop.internal.play.Controls;
import java.util.List;

/** Every action with its keys. A click on one waits for a new key. */
final class HelpPanel {
    private static final float COLUMN_WIDTH = 310;
    private static final float PADDING = 16;
    private static final float HEAD = 54;
    private static final float FOOT = 48;
    private static final int ROWS = (Action.ALL.size() + 1) / 2;

    private final Controls controls;

    HelpPanel(Controls controls) {
        this.controls = controls;
    }

    void draw(Pen pen) {
        float rowHeight = (float) Math.floor(
                Math.max(Pen.KEY_HEIGHT + 2, Math.min(30, (pen.height() - HEAD - FOOT - PADDING) / ROWS)));
        float width = 2 * COLUMN_WIDTH + 3 * PADDING;
        float height = HEAD + ROWS * rowHeight + FOOT;
        float x = Math.round((pen.width() - width) / 2);
        float y = Math.round((pen.height() - height) / 2);
        Action hovered = controls.hovered();
        pen.box(0, 0, pen.width(), pen.height(), 0, Palette.VEIL);
        controls.hotspots().clear();
        pen.panel(x, y, width, height, Palette.SOLID_PANEL);
        float titleWidth = pen.text(Face.TITLE, "Keys", x + PADDING + 8, y + 30, Palette.TEXT);
        pen.text(
                Face.SMALL,
                "Click an action to give it another key.",
                x + PADDING + titleWidth + 22,
                y + 31,
                Palette.QUIET);
        for (int i = 0; i < Action.ALL.size(); i++) {
            int column = i / ROWS;
            Action action = Action.ALL.get(i);
            drawRow(
                    pen,
                    action,
                    x + PADDING + column * (COLUMN_WIDTH + PADDING),
                    y + HEAD + i % ROWS * rowHeight,
                    rowHeight,
                    action == hovered);
        }
        pen.centredText(
                Face.SMALL,
                "Click to walk or to choose a target  ·  Right-click to examine  ·  Wheel to zoom",
                x + width / 2,
                y + height - FOOT / 2,
                Palette.QUIET);
    }

    private void drawRow(Pen pen, Action action, float x, float y, float height, boolean hovered) {
        boolean awaited = action == controls.rebinding().awaited();
        if (hovered || awaited) {
            pen.box(x, y, COLUMN_WIDTH, height, 6, Palette.HOVER);
        }
        pen.hotspot(x, y, COLUMN_WIDTH, height, action);
        float middle = y + height / 2;
        float right = x + COLUMN_WIDTH - 8;
        pen.text(Face.BODY, action.label(), x + 8, middle, Palette.TEXT);
        List<Integer> keys = controls.rebinding().bindings().keysOf(action);
        if (awaited || keys.isEmpty()) {
            String note = awaited ? "Press a key" : "No key";
            pen.text(
                    Face.SMALL,
                    note,
                    right - pen.widthOf(Face.SMALL, note),
                    middle,
                    awaited ? Palette.GOLD : Palette.RED);
            return;
        }
        for (int i = keys.size() - 1; i >= 0; i--) {
            String name = requireNonNull(KeyNames.of(keys.get(i)));
            right -= pen.key(name, right - pen.widthOfKey(name), middle) + 4;
        }
    }
}
