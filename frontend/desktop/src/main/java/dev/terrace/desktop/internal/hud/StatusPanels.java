package dev.terrace.desktop.internal.hud;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.play.internal.input.FlightStatus;
import dev.terrace.play.internal.view.CameraController;

/** Draws the panels that show the player's name, state and position, and its target. */
final class StatusPanels {
    static final float MARGIN = 14;
    static final float HEIGHT = 58;

    private static final float PADDING = 14;

    private final GameClient client;
    private final TextLine line = new TextLine();
    private final TextLine name = new TextLine();

    StatusPanels(GameClient client) {
        this.client = client;
    }

    /** Draws the player's own panel, and returns the x of its right edge. */
    float drawOwn(HudPainter painter, RemoteActor self, CameraController cameraController) {
        FlightStatus status = FlightStatus.of(client);
        boolean paralyzed = client.state().paralyzed();
        int colour = paralyzed ? HudColours.RED : colourOf(status);
        name.start().add(self.name());
        line.start().add(status.label());
        if (paralyzed) {
            line.next().add("paralyzed");
        } else if (status == FlightStatus.CAN_FLY && client.state().flightForbidden()) {
            line.add(", but not here");
        }
        float pillWidth = painter.widthOf(HudFont.KEY, line.text()) + 30;
        float width = Math.max(228, painter.widthOf(HudFont.TITLE, name.text()) + pillWidth + 3 * PADDING);
        float pillX = MARGIN + width - PADDING - pillWidth;
        painter.panel(MARGIN, MARGIN, width, HEIGHT, HudColours.PANEL);
        painter.text(HudFont.TITLE, name.text(), MARGIN + PADDING, MARGIN + 20, HudColours.TEXT);
        painter.box(pillX, MARGIN + 10, pillWidth, 20, 9, colour & 0x30FFFFFF);
        painter.dot(pillX + 11, MARGIN + 20, 3, colour);
        painter.text(HudFont.KEY, line.text(), pillX + 20, MARGIN + 20, colour);
        painter.text(HudFont.SMALL, place(self, cameraController), MARGIN + PADDING, MARGIN + 42, HudColours.QUIET);
        return MARGIN + width;
    }

    void drawTarget(HudPainter painter, RemoteActor self, RemoteActor target, float leastX) {
        int depth = target.z() - self.z();
        line.start().add(target.flying() ? "Flying" : "Standing").next();
        if (depth != 0) {
            line.add(Math.abs(depth))
                    .add(Math.abs(depth) == 1 ? " level " : " levels ")
                    .add(depth > 0 ? "above" : "below")
                    .next();
        }
        long cells = Math.round(Math.hypot(target.x() - self.x(), target.y() - self.y()));
        line.add(cells).add(cells == 1 ? " cell away" : " cells away");
        name.start().add(target.name());
        float width = Math.max(painter.widthOf(HudFont.TITLE, name.text()), painter.widthOf(HudFont.SMALL, line.text()))
                + 2 * PADDING;
        width = (float) Math.ceil(width / 32) * 32;
        float x = Math.max(leastX + MARGIN, (painter.width() - width) / 2);
        painter.panel(x, MARGIN, width, HEIGHT, HudColours.PANEL);
        painter.centredText(HudFont.TITLE, name.text(), x + width / 2, MARGIN + 20, HudColours.GOLD);
        painter.centredText(HudFont.SMALL, line.text(), x + width / 2, MARGIN + 42, HudColours.QUIET);
    }

    private CharSequence place(RemoteActor self, CameraController cameraController) {
        line.start();
        if (cameraController.isFree()) {
            line.add("Camera").next();
        }
        line.add("Level ").add(cameraController.z()).next();
        return line.add(cameraController.isFree() ? cameraController.cellX() : self.x())
                .add(", ")
                .add(cameraController.isFree() ? cameraController.cellY() : self.y())
                .text();
    }

    private static int colourOf(FlightStatus status) {
        return switch (status) {
            case GROUNDED -> HudColours.QUIET;
            case CAN_FLY -> HudColours.GREEN;
            case FLYING -> HudColours.SKY;
        };
    }
}
