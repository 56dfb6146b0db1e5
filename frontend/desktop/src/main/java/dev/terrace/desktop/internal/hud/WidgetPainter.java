package dev.terrace.desktop.internal.hud;

import dev.terrace.play.internal.hud.HudColours;
import dev.terrace.play.internal.hud.HudTheme;
import dev.terrace.play.internal.input.Controls;
import dev.terrace.render.internal.quad.Argb;
import dev.terrace.world.ui.Widget;

/** Draws the widgets of panels. */
final class WidgetPainter {
    private static final float DISABLED_OPACITY = 0.38f;
    private static final int TROUGH = 0x66000000;
    private static final int SHINE = 0x30FFFFFF;
    private static final int RADIUS = 6;

    private final HudPainter painter;
    private final Controls controls;
    private final IconTextures icons;

    WidgetPainter(HudPainter painter, Controls controls, IconTextures icons) {
        this.painter = painter;
        this.controls = controls;
        this.icons = icons;
    }

    /** {@code left} and {@code top} are where the item's panel has its origin. */
    void draw(PanelLayout.Item item, float left, float top, boolean hovered, boolean focused) {
        float x = left + item.x();
        float y = top + item.y();
        if (item.widget() instanceof Widget.Text text) {
            int usual = text.size() == Widget.TextSize.SMALL
                    ? painter.theme().quiet()
                    : painter.theme().text();
            painter.lines(
                    PanelLayout.fontOf(text),
                    item.lines(),
                    x,
                    y,
                    item.width(),
                    text.colour() == 0 ? usual : text.colour());
        } else if (item.widget() instanceof Widget.Icon icon) {
            icons.draw(icon.name(), x + (item.width() - item.height()) / 2, y, item.height());
        } else if (item.widget() instanceof Widget.Bar bar) {
            drawBar(bar, x, y, item.width(), item.height());
        } else if (item.widget() instanceof Widget.Button button) {
            painter.hotspot(x, y, item.width(), item.height(), item.press());
            drawFace(x, y, item.width(), item.height(), button, hovered, focused);
            painter.setOpacity(button.enabled() ? 1 : DISABLED_OPACITY);
            if (item.tile()) {
                drawTile(item, button, x, y);
            } else {
                drawLabel(item, button, x, y);
            }
            painter.setOpacity(1);
        }
    }

    void drawFace(float x, float y, float width, float height, Widget.Button button, boolean hovered, boolean focused) {
        HudTheme theme = painter.theme();
        int face = button.enabled() ? theme.raised() : Argb.mix(theme.solid(), theme.raised(), 110) | 0xFF000000;
        face = button.selected() ? Argb.mix(face, theme.accent(), 64) : face;
        face = hovered && button.enabled() ? Argb.mix(face, theme.text(), 28) : face;
        float border = focused || button.selected() ? 2 : 0;
        if (border > 0) {
            painter.box(x, y, width, height, RADIUS, focused ? theme.accent() : Argb.mix(face, theme.accent(), 150));
        }
        painter.box(x + border, y + border, width - 2 * border, height - 2 * border, RADIUS - (int) border, face);
    }

    private void drawBar(Widget.Bar bar, float x, float y, float width, float height) {
        painter.box(x, y, width, height, 4, TROUGH);
        if (bar.permille() > 0) {
            float filled = Math.max(6, (width - 2) * bar.permille() / Widget.Bar.FULL);
            painter.box(
                    x + 1,
                    y + 1,
                    filled,
                    height - 2,
                    3,
                    bar.colour() == 0 ? painter.theme().accent() : bar.colour());
            painter.box(x + 3, y + 2, filled - 4, Math.round(height / 4), 0, SHINE);
        }
        painter.centredText(HudFont.TAG, bar.label(), x + width / 2, y + height / 2, HudColours.TEXT);
    }

    private void drawTile(PanelLayout.Item item, Widget.Button button, float x, float y) {
        float middle = x + item.width() / 2;
        float top = y + (item.height() - PanelLayout.TILE_ICON - item.lines().size() * HudFont.SMALL.lineHeight()) / 2;
        icons.draw(button.icon(), middle - PanelLayout.TILE_ICON / 2, top, PanelLayout.TILE_ICON);
        for (int i = 0; i < item.lines().size(); i++) {
            float middleY = top + PanelLayout.TILE_ICON + (i + 0.6f) * HudFont.SMALL.lineHeight();
            painter.centredText(
                    HudFont.SMALL,
                    item.lines().get(i),
                    middle,
                    middleY,
                    painter.theme().text());
        }
        if (hasKey(item, button)) {
            painter.text(
                    HudFont.KEY, button.key(), x + 5, y + 9, painter.theme().accent());
        }
    }

    /** The choices of a dialogue start at the left, as lines of speech do. Other labels are centred. */
    private void drawLabel(PanelLayout.Item item, Widget.Button button, float x, float y) {
        float room = item.width() - 2 * PanelLayout.BUTTON_PADDING - PanelLayout.besideLabel(button);
        boolean centred = item.lines().size() <= 1 && !isChoice(item);
        float labelWidth = !centred
                ? room
                : item.lines().isEmpty()
                        ? 0
                        : painter.widthOf(HudFont.BUTTON, item.lines().get(0));
        float left = x + PanelLayout.BUTTON_PADDING + (room - labelWidth) / 2;
        float middle = y + item.height() / 2;
        if (!button.key().isEmpty()) {
            if (hasKey(item, button)) {
                painter.box(
                        left,
                        middle - 10,
                        HudPainter.KEY_HEIGHT,
                        HudPainter.KEY_HEIGHT,
                        4,
                        painter.theme().solid() & 0xA0FFFFFF);
                painter.centredText(
                        HudFont.KEY,
                        button.key(),
                        left + HudPainter.KEY_HEIGHT / 2,
                        middle,
                        painter.theme().accent());
            }
            left += HudPainter.KEY_HEIGHT + PanelLayout.INNER_GAP + 2;
        }
        if (!button.icon().isEmpty()) {
            icons.draw(button.icon(), left, middle - PanelLayout.BUTTON_ICON / 2, PanelLayout.BUTTON_ICON);
            left += PanelLayout.BUTTON_ICON + PanelLayout.INNER_GAP;
        }
        float top = middle - item.lines().size() * HudFont.BUTTON.lineHeight() / 2;
        painter.lines(
                HudFont.BUTTON,
                item.lines(),
                left,
                top,
                labelWidth,
                painter.theme().text());
    }

    private boolean hasKey(PanelLayout.Item item, Widget.Button button) {
        return isChoice(item) || controls.pressesButton(button.key());
    }

    private static boolean isChoice(PanelLayout.Item item) {
        return item.press() != null && item.press().view().dialogue() != null;
    }
}
