package dev.terrace.sim.internal.sight;

/** Why one actor does not see another: the rules of sight, in their order. */
public enum SightObstruction {
    NOT_PLACED("One of them is not on the map."),
    TOO_FAR("It is beyond the view radius, or more than two levels away."),
    NO_LINE("Something opaque is in the line of sight on the observer's level."),
    CLOSED_COLUMN("A floor, a missing link or a private level lies between the two levels."),
    UNDER_ROOF("The observer is under a roof, which cuts away the levels above."),
    DARK("Its cell is not lit, and the observer has no dark sight."),
    INVISIBLE("It is invisible to the observer."),
    GAME_RULE("The game's own rule hides it.");

    private final String sentence;

    SightObstruction(String sentence) {
        this.sentence = sentence;
    }

    public String sentence() {
        return sentence;
    }
}
