package dev.terrace.desktop.internal.hud;

import dev.terrace.play.internal.hud.HudMenus;
import dev.terrace.play.internal.hud.HudTheme;
import dev.terrace.play.internal.input.Controls;
import dev.terrace.play.internal.keys.BoundAction;
import dev.terrace.play.internal.keys.HudControl;
import dev.terrace.play.internal.keys.KeyAction;
import java.util.ArrayList;
import java.util.List;

/** Draws the game's actions and the commonest stock ones as buttons, with their keys and cooldowns. */
final class ActionBar {
    private static final float HEIGHT = 40;

    private static final float PADDING = 10;
    private static final float GAP = 7;
    private static final float DISABLED_OPACITY = 0.3f;
    private static final float COOLING_OPACITY = 0.55f;

    private final Controls controls;
    private final HudMenus menus;
    private final List<HudControl> shown = new ArrayList<>();

    ActionBar(Controls controls, HudMenus menus) {
        this.controls = controls;
        this.menus = menus;
    }

    /** Draws as many as fit. */
    void draw(HudPainter painter, HudFreeSpace edges) {
        float width = 8;
        shown.clear();
        List<HudMenus.Entry> byNeed = menus.barByNeed();
        for (int i = 0; i < byNeed.size(); i++) {
            float more = widthOf(painter, byNeed.get(i));
            if (width + more <= painter.width() - 2 * StatusPanels.MARGIN) {
                width += more;
                shown.add(byNeed.get(i).control());
            }
        }
        float x = Math.round((painter.width() - width) / 2);
        float top = edges.takeBottom(x, width, HEIGHT);
        painter.panel(x, top, width, HEIGHT, painter.theme().panel());
        x += 4;
        List<HudMenus.Entry> entries = menus.bar();
        for (int i = 0; i < entries.size(); i++) {
            x += shown.contains(entries.get(i).control()) ? drawButton(painter, entries.get(i), x, top) : 0;
        }
    }

    private float drawButton(HudPainter painter, HudMenus.Entry entry, float x, float top) {
        HudTheme theme = painter.theme();
        HudControl control = entry.control();
        float width = widthOf(painter, entry);
        boolean enabled =
                !(control instanceof KeyAction action) || controls.stock().isEnabled(action);
        float cooldown =
                control instanceof BoundAction action ? controls.actions().cooldownShare(action) : 0;
        painter.hotspot(x, top, width, HEIGHT, control);
        if (control.equals(controls.actions().armed())) {
            painter.box(x, top + 4, width, HEIGHT - 8, 6, theme.accent() & 0x50FFFFFF);
        } else if (enabled
                && control.equals(controls.hovered())
                && !controls.stock().isOn(KeyAction.HELP)) {
            painter.box(x, top + 4, width, HEIGHT - 8, 6, theme.hover());
        }
        if (cooldown > 0) {
            painter.box(x + PADDING, top + HEIGHT - 7, (width - 2 * PADDING) * cooldown, 2, 0, theme.accent());
        }
        painter.setOpacity(!enabled ? DISABLED_OPACITY : cooldown > 0 ? COOLING_OPACITY : 1);
        float keyWidth =
                entry.keys().isEmpty() ? 0 : painter.key(entry.keys().get(0), x + PADDING, top + HEIGHT / 2) + GAP;
        int colour = control instanceof BoundAction ? theme.notice() : theme.text();
        painter.text(HudFont.SMALL, entry.label(), x + PADDING + keyWidth, top + HEIGHT / 2, colour);
        painter.setOpacity(1);
        return width;
    }

    private static float widthOf(HudPainter painter, HudMenus.Entry entry) {
        float keyWidth =
                entry.keys().isEmpty() ? 0 : painter.widthOfKey(entry.keys().get(0)) + GAP;
        return keyWidth + painter.widthOf(HudFont.SMALL, entry.label()) + 2 * PADDING;
    }
}
