package dev.terrace.desktop.internal.hud;

import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.play.internal.hud.HintText;
import dev.terrace.play.internal.hud.HudColours;
import dev.terrace.render.internal.scene.Scene;

/** Draws the game's line of stats, its hint, and the arrows to the hint's places. */
final class HintPanels implements HintText.ArrowSink {
    private static final float MARGIN = StatusPanels.MARGIN;
    private static final float STATS_HEIGHT = 26;
    private static final float HINT_WIDTH = 560;
    private static final float LEAST_HINT_WIDTH = 180;

    private final HudPainter painter;
    private final HintText text;

    HintPanels(HudPainter painter, HintText text) {
        this.painter = painter;
        this.text = text;
    }

    /** {@code statusRight} is where the player's own panel ends. */
    void drawStats(HudFreeSpace edges, float statusRight) {
        if (!text.stats().isEmpty()) {
            float width = Math.max(statusRight - MARGIN, painter.widthOf(HudFont.SMALL, text.stats()) + 2 * MARGIN);
            float y = edges.takeTop(MARGIN, width, STATS_HEIGHT);
            painter.panel(MARGIN, y, width, STATS_HEIGHT, painter.theme().panel());
            painter.text(
                    HudFont.SMALL,
                    text.stats(),
                    2 * MARGIN,
                    y + STATS_HEIGHT / 2,
                    painter.theme().text());
        }
    }

    /** Draws the hint between the upper corners, as near the middle as it fits, or below them if they leave too little room. */
    void drawHint(HudFreeSpace edges) {
        if (text.hint().isEmpty()) {
            return;
        }
        boolean fitsBetween = edges.rightOfTopGap() - edges.leftOfTopGap() >= LEAST_HINT_WIDTH;
        float left = fitsBetween ? edges.leftOfTopGap() : MARGIN;
        float right = fitsBetween ? edges.rightOfTopGap() : painter.width() - MARGIN;
        float most = Math.min(HINT_WIDTH, right - left);
        float width = painter.widthOfBubble(text.hint(), most);
        float height = painter.heightOfBubble(text.hint(), most);
        float x = Math.max(left, Math.min(right - width, (painter.width() - width) / 2));
        painter.bubble(
                text.hint(),
                x,
                edges.takeTop(x, width, height) + height,
                most,
                false,
                painter.theme().notice());
    }

    void drawArrows(Scene scene, RemoteActor self, long nowNanos) {
        text.placeArrows(scene, painter.scale(), self, nowNanos, this);
    }

    @Override
    public void arrow(float x, float y, String arrow, CharSequence label) {
        painter.dot(x, y, 14, HudColours.SOLID_PANEL);
        painter.dot(x, y, 12, HudColours.GOLD);
        painter.centredText(HudFont.TITLE, arrow, x, y, HudColours.SOLID_PANEL);
        painter.centredText(HudFont.TAG, label, x, y + 23, HudColours.GOLD);
    }
}
