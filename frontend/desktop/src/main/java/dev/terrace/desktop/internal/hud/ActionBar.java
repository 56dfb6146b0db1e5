package dev.terrace.desktop.internal.hud;

import static java.util.Objects.requireNonNull;

import dev.terrace.play.internal.input.Controls;
import dev.terrace.play.internal.keys.KeyAction;
import dev.terrace.play.internal.keys.KeyNames;
import dev.terrace.play.internal.view.LiveScene;
import dev.terrace.render.internal.view.ViewMode;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * Shows the commonest actions as buttons with their keys. An action that the server's state rules out is drawn faintly.
 */
final class ActionBar {
    static final float HEIGHT = 40;

    private static final List<KeyAction> ACTIONS = List.of(
            KeyAction.ASCEND,
            KeyAction.DESCEND,
            KeyAction.USE,
            KeyAction.TALK,
            KeyAction.EXAMINE,
            KeyAction.CHAT,
            KeyAction.VIEW,
            KeyAction.HELP);

    /** The actions by importance. A narrow window leaves out the last ones. */
    private static final List<KeyAction> BY_NEED = List.of(
            KeyAction.HELP,
            KeyAction.ASCEND,
            KeyAction.DESCEND,
            KeyAction.USE,
            KeyAction.VIEW,
            KeyAction.CHAT,
            KeyAction.TALK,
            KeyAction.EXAMINE);

    private static final float PADDING = 10;
    private static final float GAP = 7;
    private static final float DISABLED_OPACITY = 0.3f;

    private final Controls controls;
    private final LiveScene live;
    private final Set<KeyAction> shown = EnumSet.noneOf(KeyAction.class);

    ActionBar(Controls controls, LiveScene live) {
        this.controls = controls;
        this.live = live;
    }

    void draw(HudPainter painter, float top) {
        float width = 8;
        shown.clear();
        for (int i = 0; i < BY_NEED.size(); i++) {
            float more = widthOf(painter, BY_NEED.get(i));
            boolean offered = BY_NEED.get(i) != KeyAction.VIEW || controls.isEnabled(KeyAction.VIEW);
            if (offered && width + more <= painter.width() - 2 * StatusPanels.MARGIN) {
                width += more;
                shown.add(BY_NEED.get(i));
            }
        }
        float x = Math.round((painter.width() - width) / 2);
        KeyAction hovered = controls.isOn(KeyAction.HELP) ? null : controls.hovered();
        painter.panel(x, top, width, HEIGHT, HudColours.PANEL);
        x += 4;
        for (int i = 0; i < ACTIONS.size(); i++) {
            KeyAction action = ACTIONS.get(i);
            x += shown.contains(action) ? drawButton(painter, action, x, top, action == hovered) : 0;
        }
    }

    private float drawButton(HudPainter painter, KeyAction action, float x, float top, boolean hovered) {
        float width = widthOf(painter, action);
        boolean enabled = controls.isEnabled(action);
        if (hovered && enabled) {
            painter.box(x, top + 4, width, HEIGHT - 8, 6, HudColours.HOVER);
        }
        painter.hotspot(x, top, width, HEIGHT, action);
        painter.setOpacity(enabled ? 1 : DISABLED_OPACITY);
        float keyWidth = painter.key(keyOf(action), x + PADDING, top + HEIGHT / 2);
        painter.text(HudFont.SMALL, labelOf(action), x + PADDING + keyWidth + GAP, top + HEIGHT / 2, HudColours.TEXT);
        painter.setOpacity(1);
        return width;
    }

    private float widthOf(HudPainter painter, KeyAction action) {
        return painter.widthOfKey(keyOf(action)) + GAP + painter.widthOf(HudFont.SMALL, labelOf(action)) + 2 * PADDING;
    }

    private String keyOf(KeyAction action) {
        List<Integer> keys = controls.rebinding().bindings().keysOf(action);
        return keys.isEmpty() ? "" : requireNonNull(KeyNames.of(keys.get(0)));
    }

    private String labelOf(KeyAction action) {
        return action != KeyAction.VIEW
                ? action.label()
                : live.style().view() == ViewMode.TOP ? "Isometric" : "Top-down";
    }
}
