package dev.terrace.world.game;

/** Data that the stock window shows to the player who has it. Empty text shows nothing. */
public final class HudKeys {
    public static final String HINT_NAME = "hint";
    public static final String STATS_NAME = "stats";

    public static final DataKey<Hint> HINT = new DataKey<>(HINT_NAME, Hint.class, Hint.NONE, Audience.OWNER);

    /** One short line under the player's name, such as health or a score. */
    public static final DataKey<String> STATS = new DataKey<>(STATS_NAME, String.class, "", Audience.OWNER);

    private HudKeys() {}
}
