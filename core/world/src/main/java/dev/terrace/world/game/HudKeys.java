package dev.terrace.world.game;

/** Data that the stock window shows to the player who has it. Empty text shows nothing. */
public final class HudKeys {
    public static final DataKey<Hint> HINT = new DataKey<>("hint", Hint.class, Hint.NONE, Audience.OWNER);

    /** One short line under the player's name, such as health or a score. */
    public static final DataKey<String> STATS = new DataKey<>("stats", String.class, "", Audience.OWNER);

    private HudKeys() {}
}
