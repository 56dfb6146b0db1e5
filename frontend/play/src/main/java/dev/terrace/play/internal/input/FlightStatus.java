package dev.terrace.play.internal.input;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;

/** The player's state of flight, as the HUD names it. */
public enum FlightStatus {
    GROUNDED("Grounded"),
    CAN_FLY("Can fly"),
    FLYING("Flying");

    private final String label;

    FlightStatus(String label) {
        this.label = label;
    }

    public static FlightStatus of(GameClient client) {
        RemoteActor self = client.actors().self();
        return self != null && self.flying() ? FLYING : client.player().state().canFly() ? CAN_FLY : GROUNDED;
    }

    public String label() {
        return label;
    }
}
