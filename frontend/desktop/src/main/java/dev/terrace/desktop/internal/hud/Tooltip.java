package dev.terrace.desktop.internal.hud;

import java.util.List;

/** The tip of one button, which is drawn after all panels so that none covers it. */
final class Tooltip {
    private static final float WIDTH = 260;
    private static final float PADDING = 8;
    private static final float GAP = 5;

    private String text = "";
    private float middleX;
    private float buttonTop;
    private float buttonHeight;

    void offer(String text, float middleX, float buttonTop, float buttonHeight) {
        this.text = text;
        this.middleX = middleX;
        this.buttonTop = buttonTop;
        this.buttonHeight = buttonHeight;
    }

    /** Draws the last one offered above its button, or below it if there is no room, and forgets it. */
    void draw(HudPainter painter) {
        if (text.isEmpty()) {
            return;
        }
        List<String> lines = painter.wrap(HudFont.SMALL, text, WIDTH);
        float width = painter.widthOf(HudFont.SMALL, text, WIDTH) + 2 * PADDING;
        float height = lines.size() * HudFont.SMALL.lineHeight() + 2 * GAP;
        float x = Math.max(GAP, Math.min(painter.width() - GAP - width, middleX - width / 2));
        float y = buttonTop - height > 2 * GAP ? buttonTop - GAP - height : buttonTop + buttonHeight + GAP;
        painter.box(x - 1, y - 1, width + 2, height + 2, 6, painter.theme().quiet());
        painter.box(x, y, width, height, 5, painter.theme().solid() | 0xFF000000);
        painter.lines(
                HudFont.SMALL,
                lines,
                x + PADDING,
                y + GAP,
                width - 2 * PADDING,
                painter.theme().text());
        text = "";
    }
}
