package dev.terrace.play.internal.hud;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.play.internal.input.FlightStatus;
import dev.terrace.play.internal.input.MessageLog;
import dev.terrace.play.internal.view.CameraController;
import dev.terrace.world.ui.InterfaceStyle;

/** What the status panels say. Each line is valid until the next call, as all share one buffer. */
public final class StatusText {
    private final GameClient client;
    private final TextLine line = new TextLine();

    public StatusText(GameClient client) {
        this.client = client;
    }

    /** The player's state of flight, and whether it is paralyzed. It may be empty in a game without flight. */
    public CharSequence state() {
        FlightStatus status = FlightStatus.of(client);
        line.start().add(showsFlight() ? status.label() : "");
        if (client.player().state().paralyzed()) {
            line.next().add("paralyzed");
        } else if (showsFlight()
                && status == FlightStatus.CAN_FLY
                && client.player().state().flightForbidden()) {
            line.add(", but not here");
        }
        return line.text();
    }

    public int stateColour(HudTheme theme) {
        if (client.player().state().paralyzed()) {
            return theme.legible(HudColours.RED);
        }
        return switch (FlightStatus.of(client)) {
            case GROUNDED -> theme.quiet();
            case CAN_FLY -> theme.legible(HudColours.GREEN);
            case FLYING -> theme.legible(HudColours.SKY);
        };
    }

    /** Where the player is, or the free camera. */
    public CharSequence place(RemoteActor self, CameraController camera) {
        line.start();
        if (camera.isFree()) {
            line.add("Camera");
        }
        if (showsFlight()) {
            line.next().add("Level ").add(camera.z());
        }
        return line.next()
                .add(camera.isFree() ? camera.cellX() : self.x())
                .add(", ")
                .add(camera.isFree() ? camera.cellY() : self.y())
                .text();
    }

    /** Where the target is from the player. */
    public CharSequence target(RemoteActor self, RemoteActor target) {
        int depth = target.z() - self.z();
        line.start()
                .add(!showsFlight() ? "" : target.flying() ? "Flying" : "Standing")
                .next();
        if (depth != 0) {
            line.add(Math.abs(depth))
                    .add(Math.abs(depth) == 1 ? " level " : " levels ")
                    .add(depth > 0 ? "above" : "below")
                    .next();
        }
        long cells = Math.round(Math.hypot(target.x() - self.x(), target.y() - self.y()));
        return line.add(cells).add(cells == 1 ? " cell away" : " cells away").text();
    }

    /** What is wrong with the connection, or empty while the player is in the game. */
    public String connection() {
        String reason = client.endReason();
        if (reason != null) {
            return "Disconnected: " + MessageLog.shortened(reason) + ".";
        }
        return client.isLost()
                ? "The connection dropped. Reconnecting…"
                : client.actors().self() == null ? "Joining…" : "";
    }

    private boolean showsFlight() {
        return !client.gameInterface().style().hidden().contains(InterfaceStyle.Part.FLIGHT);
    }
}
