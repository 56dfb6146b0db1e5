package dev.terrace.desktop.internal.hud;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.play.internal.input.Controls;
import dev.terrace.play.internal.input.MessageLog;
import dev.terrace.play.internal.keys.KeyBindings;
import dev.terrace.render.internal.view.SceneCamera;
import dev.terrace.world.TerraceException;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.game.Hint;
import dev.terrace.world.game.HudKeys;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the game shows through {@link HudKeys}: a line of stats, a hint, and arrows to the hint's places. */
final class GamePanels {
    private static final float MARGIN = StatusPanels.MARGIN;
    private static final float UNDER_STATUS = MARGIN + StatusPanels.HEIGHT + 6;
    private static final float STATS_HEIGHT = 26;
    private static final float HINT_WIDTH = 560;
    private static final float LEAST_HINT_WIDTH = 280;

    /**
     * How far arrows stay from the sides of the window, and with the next value from its top and bottom, to keep clear
     * of the panels.
     */
    private static final float ARROW_INSET_X = 40;

    private static final float ARROW_INSET_Y = 130;

    /** The arrows, clockwise from the one that points right. */
    private static final List<String> ARROWS = List.of("→", "↘", "↓", "↙", "←", "↖", "↑", "↗");

    private record Mark(CellPos cell, Point centre) {}

    private final GameClient client;
    private final Controls controls;
    private final TextLine line = new TextLine();
    private @Nullable Object shownState;
    private @Nullable KeyBindings shownKeys;
    private String stats = "";
    private String hint = "";
    private List<Mark> marks = List.of();

    GamePanels(GameClient client, Controls controls) {
        this.client = client;
        this.controls = controls;
    }

    float bottomOfStats() {
        return stats.isEmpty() ? MARGIN + StatusPanels.HEIGHT : UNDER_STATUS + STATS_HEIGHT;
    }

    /** Draws the stats and the hint. {@code statusRight} is where the player's own panel ends. */
    void drawText(HudPainter painter, float statusRight, boolean underTarget) {
        refresh();
        if (!stats.isEmpty()) {
            painter.panel(
                    MARGIN,
                    UNDER_STATUS,
                    Math.max(statusRight - MARGIN, painter.widthOf(HudFont.SMALL, stats) + 2 * MARGIN),
                    STATS_HEIGHT,
                    HudColours.PANEL);
            painter.text(HudFont.SMALL, stats, 2 * MARGIN, UNDER_STATUS + STATS_HEIGHT / 2, HudColours.TEXT);
        }
        if (!hint.isEmpty()) {
            float room = painter.width() - 2 * (statusRight + MARGIN);
            float top = room < LEAST_HINT_WIDTH ? bottomOfStats() + 6 : underTarget ? UNDER_STATUS : MARGIN;
            float width = Math.max(LEAST_HINT_WIDTH, Math.min(HINT_WIDTH, room));
            painter.bubble(
                    hint,
                    painter.width() / 2,
                    top + painter.heightOfBubble(hint, width),
                    width,
                    true,
                    HudColours.GOLD_PALE);
        }
    }

    void drawMarks(HudPainter painter, SceneCamera camera, RemoteActor self, long nowNanos) {
        refresh();
        for (int i = 0; i < marks.size(); i++) {
            Mark mark = marks.get(i);
            double dx = camera.screenX(mark.centre()) / painter.scale() - painter.width() / 2;
            double dy = camera.screenY(mark.centre(), mark.cell().z()) / painter.scale() - painter.height() / 2;
            double beyond = Math.max(
                    Math.abs(dx) / Math.max(1, painter.width() / 2 - ARROW_INSET_X),
                    Math.abs(dy) / Math.max(1, painter.height() / 2 - ARROW_INSET_Y));
            line.start();
            if (beyond > 1) {
                int eighth = Math.floorMod((int) Math.round(Math.atan2(dy, dx) / (Math.PI / 4)), ARROWS.size());
                line.add(Math.round(Math.hypot(
                        (double) mark.cell().x() - self.x(),
                        (double) mark.cell().y() - self.y())));
                drawArrow(painter, dx / beyond, dy / beyond, ARROWS.get(eighth));
            } else {
                drawArrow(painter, dx, dy - 24 + 4 * Math.sin((double) nowNanos / 2e8), "↓");
            }
        }
    }

    /** Draws an arrow at an offset from the middle of the window, with the text of {@link #line} under it. */
    private void drawArrow(HudPainter painter, double dx, double dy, String arrow) {
        float x = (float) dx + painter.width() / 2;
        float y = (float) dy + painter.height() / 2;
        painter.dot(x, y, 14, HudColours.SOLID_PANEL);
        painter.dot(x, y, 12, HudColours.GOLD);
        painter.centredText(HudFont.TITLE, arrow, x, y, HudColours.SOLID_PANEL);
        painter.centredText(HudFont.TAG, line.text(), x, y + 23, HudColours.GOLD);
    }

    // Decoding allocates, so it is done only when the state or the keys have changed.
    @SuppressWarnings("ReferenceEquality")
    private void refresh() {
        KeyBindings keys = controls.rebinding().bindings();
        if (client.state() == shownState && keys == shownKeys) {
            return;
        }
        shownState = client.state();
        shownKeys = keys;
        stats = MessageLog.shortened(read(HudKeys.STATS));
        Hint next = read(HudKeys.HINT);
        hint = MessageLog.shortened(keys.spellOut(next.text()));
        marks = next.marks().stream()
                .map(cell -> new Mark(cell, Point.centreOf(cell.x(), cell.y())))
                .toList();
    }

    // A game may use the name for data of another shape, which is then not meant for this window.
    private <T> T read(DataKey<T> key) {
        try {
            return client.get(key);
        } catch (TerraceException e) {
            return key.fallback();
        }
    }
}
