package dev.terrace.desktop.internal.hud;

import static java.util.Objects.requireNonNull;

import dev.terrace.desktop.internal.keys.Action;
import dev.terrace.desktop.internal.keys.KeyNames;
import dev.terrace.desktop.internal.play.Controls;
import dev.terrace.desktop.internal.view.LiveScene;
import dev.terrace.render.internal.view.ViewMode;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The commonest actions with their keys, as buttons. One that the server's state rules out is faint. */
final class ActionBar {
    static final float HEIGHT = 40;

    private static final List<Action> ACTIONS = List.of(
            Action.ASCEND,
            Action.DESCEND,
            Action.USE,
            Action.TALK,
            Action.EXAMINE,
            Action.CHAT,
            Action.VIEW,
            Action.HELP);

    /** A narrow window leaves out the last of these. */
    private static final List<Action> BY_NEED = List.of(
            Action.HELP,
            Action.ASCEND,
            Action.DESCEND,
            Action.USE,
            Action.VIEW,
            Action.CHAT,
            Action.TALK,
            Action.EXAMINE);

    private static final float PADDING = 10;
    private static final float GAP = 7;
    private static final float DISABLED_OPACITY = 0.3f;

    private final Controls controls;
    private final LiveScene live;
    private final Set<Action> shown = EnumSet.noneOf(Action.class);

    ActionBar(Controls controls, LiveScene live) {
        this.controls = controls;
        this.live = live;
    }

    void draw(Pen pen, float top) {
        float width = 8;
        shown.clear();
        for (int i = 0; i < BY_NEED.size(); i++) {
            float more = widthOf(pen, BY_NEED.get(i));
            if (width + more <= pen.width() - 2 * StatusPanels.MARGIN) {
                width += more;
                shown.add(BY_NEED.get(i));
            }
        }
        float x = Math.round((pen.width() - width) / 2);
        Action hovered = controls.isOn(Action.HELP) ? null : controls.hovered();
        pen.panel(x, top, width, HEIGHT, Palette.PANEL);
        x += 4;
        for (int i = 0; i < ACTIONS.size(); i++) {
            Action action = ACTIONS.get(i);
            x += shown.contains(action) ? drawButton(pen, action, x, top, action == hovered) : 0;
        }
    }

    private float drawButton(Pen pen, Action action, float x, float top, boolean hovered) {
        float width = widthOf(pen, action);
        boolean enabled = controls.isEnabled(action);
        if (hovered && enabled) {
            pen.box(x, top + 4, width, HEIGHT - 8, 6, Palette.HOVER);
        }
        pen.hotspot(x, top, width, HEIGHT, action);
        pen.setOpacity(enabled ? 1 : DISABLED_OPACITY);
        float keyWidth = pen.key(keyOf(action), x + PADDING, top + HEIGHT / 2);
        pen.text(Face.SMALL, labelOf(action), x + PADDING + keyWidth + GAP, top + HEIGHT / 2, Palette.TEXT);
        pen.setOpacity(1);
        return width;
    }

    private float widthOf(Pen pen, Action action) {
        return pen.widthOfKey(keyOf(action)) + GAP + pen.widthOf(Face.SMALL, labelOf(action)) + 2 * PADDING;
    }

    private String keyOf(Action action) {
        List<Integer> keys = controls.rebinding().bindings().keysOf(action);
        return keys.isEmpty() ? "" : requireNonNull(KeyNames.of(keys.get(0)));
    }

    private String labelOf(Action action) {
        return action != Action.VIEW ? action.label() : live.style().view() == ViewMode.TOP ? "Isometric" : "Top-down";
    }
}
