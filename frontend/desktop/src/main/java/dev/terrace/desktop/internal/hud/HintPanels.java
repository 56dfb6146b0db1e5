package dev.terrace.desktop.internal.hud;

import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.play.internal.hud.HintText;
import dev.terrace.play.internal.hud.HudColours;
import dev.terrace.render.internal.scene.Scene;

/** Draws the game's line of stats, its hint, and the arrows to the hint's places. */
final class HintPanels implements HintText.ArrowSink {
    private static final float MARGIN = StatusPanels.MARGIN;
    private static final float GAP = 6;
    private static final float STATS_HEIGHT = 26;
    private static final float HINT_WIDTH = 560;
    private static final float LEAST_HINT_WIDTH = 280;

    private final HudPainter painter;
    private final HintText text;

    HintPanels(HudPainter painter, HintText text) {
        this.painter = painter;
        this.text = text;
    }

    /** Draws the stats and the hint. {@code statusRight} is where the player's own panel ends. */
    void drawText(HudFreeSpace edges, float statusRight) {
        if (!text.stats().isEmpty()) {
            float width = Math.max(statusRight - MARGIN, painter.widthOf(HudFont.SMALL, text.stats()) + 2 * MARGIN);
            painter.panel(
                    MARGIN, edges.topLeft, width, STATS_HEIGHT, painter.theme().panel());
            painter.text(
                    HudFont.SMALL,
                    text.stats(),
                    2 * MARGIN,
                    edges.topLeft + STATS_HEIGHT / 2,
                    painter.theme().text());
            edges.topLeft += STATS_HEIGHT + GAP;
        }
        if (!text.hint().isEmpty()) {
            float room = painter.width() - 2 * (statusRight + MARGIN);
            float width = Math.max(LEAST_HINT_WIDTH, Math.min(HINT_WIDTH, room));
            float bottom = (room < LEAST_HINT_WIDTH ? Math.max(edges.topLeft, edges.top) : edges.top)
                    + painter.heightOfBubble(text.hint(), width);
            painter.bubble(
                    text.hint(),
                    painter.width() / 2,
                    bottom,
                    width,
                    true,
                    painter.theme().notice());
            edges.top = bottom + GAP;
        }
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
