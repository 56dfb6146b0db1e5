package dev.terrace.desktop.internal.hud;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.desktop.internal.play.FlightStatus;
import dev.terrace.desktop.internal.view.Eye;

/** Who the player is and where, and who its target is. */
final class StatusPanels {
    static final float MARGIN = 14;
    static final float HEIGHT = 58;

    private static final float PADDING = 14;

    private final GameClient client;
    private final Line line = new Line();
    private final Line name = new Line();

    StatusPanels(GameClient client) {
        this.client = client;
    }

    /** Returns where the panel ends on the right. */
    float drawOwn(Pen pen, RemoteActor self, Eye eye) {
        FlightStatus status = FlightStatus.of(client);
        boolean paralyzed = client.state().getParalyzed();
        int colour = paralyzed ? Palette.RED : colourOf(status);
        name.start().add(self.name());
        line.start().add(status.label());
        if (paralyzed) {
            line.next().add("paralyzed");
        } else if (status == FlightStatus.CAN_FLY && client.state().getFlightForbidden()) {
            line.add(", but not here");
        }
        float pillWidth = pen.widthOf(Face.KEY, line.text()) + 30;
        float width = Math.max(228, pen.widthOf(Face.TITLE, name.text()) + pillWidth + 3 * PADDING);
        float pillX = MARGIN + width - PADDING - pillWidth;
        pen.panel(MARGIN, MARGIN, width, HEIGHT, Palette.PANEL);
        pen.text(Face.TITLE, name.text(), MARGIN + PADDING, MARGIN + 20, Palette.TEXT);
        pen.box(pillX, MARGIN + 10, pillWidth, 20, 9, colour & 0x30FFFFFF);
        pen.dot(pillX + 11, MARGIN + 20, 3, colour);
        pen.text(Face.KEY, line.text(), pillX + 20, MARGIN + 20, colour);
        pen.text(Face.SMALL, place(self, eye), MARGIN + PADDING, MARGIN + 42, Palette.QUIET);
        return MARGIN + width;
    }

    void drawTarget(Pen pen, RemoteActor self, RemoteActor target, float leastX) {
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
        float width =
                Math.max(pen.widthOf(Face.TITLE, name.text()), pen.widthOf(Face.SMALL, line.text())) + 2 * PADDING;
        width = (float) Math.ceil(width / 32) * 32;
        float x = Math.max(leastX + MARGIN, (pen.width() - width) / 2);
        pen.panel(x, MARGIN, width, HEIGHT, Palette.PANEL);
        pen.centredText(Face.TITLE, name.text(), x + width / 2, MARGIN + 20, Palette.GOLD);
        pen.centredText(Face.SMALL, line.text(), x + width / 2, MARGIN + 42, Palette.QUIET);
    }

    private CharSequence place(RemoteActor self, Eye eye) {
        line.start();
        if (eye.isFree()) {
            line.add("Camera").next();
        }
        line.add("Level ").add(eye.z()).next();
        return line.add(eye.isFree() ? eye.cellX() : self.x())
                .add(", ")
                .add(eye.isFree() ? eye.cellY() : self.y())
                .text();
    }

    private static int colourOf(FlightStatus status) {
        return switch (status) {
            case GROUNDED -> Palette.QUIET;
            case CAN_FLY -> Palette.GREEN;
            case FLYING -> Palette.SKY;
        };
    }
}
