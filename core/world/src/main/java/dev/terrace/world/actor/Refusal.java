package dev.terrace.world.actor;

import java.util.Locale;

/** The reason why a command was refused. */
public enum Refusal {
    PARALYZED("You cannot move."),
    CANNOT_FLY("You cannot fly."),
    NOT_FLYING("You are not flying."),
    FLYING("You must land first."),
    NO_LINK("There is no level that way."),
    POLICY("That is not allowed here."),
    BOUNDARY("A floor or a roof is in the way."),
    BLOCKED("Something solid is in the way."),
    OCCUPIED("Someone is in the way."),
    TERRAIN("You cannot stand on that."),
    NO_FLOOR("There is nothing to stand on."),
    /** A run would have taken stairs, or a path any portal. */
    PORTAL("Step again to go through."),
    NOT_VISIBLE("You cannot see that."),
    OUT_OF_REACH("That is out of reach."),
    /** The action's cooldown has not ended. */
    COOLING_DOWN("That is not ready yet."),
    /** More commands arrived than may wait. */
    TOO_FAST("Too many commands at once.");

    private final String message;

    Refusal(String message) {
        this.message = message;
    }

    /** Its name in scenarios and logs, such as {@code no_floor}. */
    public String code() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** A sentence for the player. */
    public String message() {
        return message;
    }
}
