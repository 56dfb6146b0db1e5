package dev.terrace.desktop.internal.hud;

import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.play.internal.hud.HudTheme;
import dev.terrace.play.internal.hud.StatusText;
import dev.terrace.play.internal.hud.TextLine;
import dev.terrace.play.internal.view.CameraController;

/** Draws the panels that show the player's name, state and position, and its target. */
final class StatusPanels {
    static final float MARGIN = 14;
    private static final float HEIGHT = 58;

    private static final float PADDING = 14;

    private final StatusText text;
    private final TextLine name = new TextLine();

    StatusPanels(StatusText text) {
        this.text = text;
    }

    /** Draws the player's own panel, and returns the x of its right edge. */
    float drawOwn(HudPainter painter, HudFreeSpace edges, RemoteActor self, CameraController cameraController) {
        HudTheme theme = painter.theme();
        CharSequence state = text.state();
        name.start().add(self.name());
        float pillWidth = painter.widthOf(HudFont.KEY, state) + 30;
        float width = Math.max(228, painter.widthOf(HudFont.TITLE, name.text()) + pillWidth + 3 * PADDING);
        float y = edges.takeTop(MARGIN, width, HEIGHT);
        painter.panel(MARGIN, y, width, HEIGHT, theme.panel());
        painter.text(HudFont.TITLE, name.text(), MARGIN + PADDING, y + 20, theme.text());
        if (state.length() > 0) {
            int colour = text.stateColour(theme);
            float pillX = MARGIN + width - PADDING - pillWidth;
            painter.box(pillX, y + 10, pillWidth, 20, 9, colour & 0x30FFFFFF);
            painter.dot(pillX + 11, y + 20, 3, colour);
            painter.text(HudFont.KEY, state, pillX + 20, y + 20, colour);
        }
        painter.text(HudFont.SMALL, text.place(self, cameraController), MARGIN + PADDING, y + 42, theme.quiet());
        return MARGIN + width;
    }

    void drawTarget(HudPainter painter, HudFreeSpace edges, RemoteActor self, RemoteActor target, float leastX) {
        HudTheme theme = painter.theme();
        CharSequence place = text.target(self, target);
        name.start().add(target.name());
        float width = Math.max(painter.widthOf(HudFont.TITLE, name.text()), painter.widthOf(HudFont.SMALL, place))
                + 2 * PADDING;
        width = (float) Math.ceil(width / 32) * 32;
        float x = Math.max(leastX + MARGIN, (painter.width() - width) / 2);
        float y = edges.takeTop(x, width, HEIGHT);
        painter.panel(x, y, width, HEIGHT, theme.panel());
        painter.centredText(HudFont.TITLE, name.text(), x + width / 2, y + 20, theme.accent());
        painter.centredText(HudFont.SMALL, place, x + width / 2, y + 42, theme.quiet());
    }
}
