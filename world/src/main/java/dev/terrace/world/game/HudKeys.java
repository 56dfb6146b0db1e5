package dev.terrace.world.game;

/** Data that the stock window shows to the player who has it. Empty text shows nothing. */
public final class HudKeys {
    /** What to try next. The name of an action in braces, such as {@code {ascend}}, becomes the player's key for it. */
    public static final DataKey<String> HINT = new DataKey<>("hint", String.class, "", Audience.OWNER);

    /** One short line under the player's name, such as health or a score. */
    public static final DataKey<String> STATS = new DataKey<>("stats", String.class, "", Audience.OWNER);

    private HudKeys() {}
}
