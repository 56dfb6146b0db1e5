package dev.terrace.desktop.internal;

/** The limits of the game window. docs/limits.md lists them. */
public final class DesktopLimits {
    public static final int MAX_SPRITE_SHEET_BYTES = 64 << 20;

    /** The decoded sounds that are kept. Those that were played longest ago give way. */
    public static final int MAX_DECODED_SOUND_BYTES = 64 << 20;

    public static final int MAX_WINDOW_SIDE_PX = 16_384;

    /** The longest wait from connecting until the server has placed the player. */
    public static final int JOIN_TIMEOUT_MS = 30_000;

    /** The highest number that is added to a guest's name because it is taken. */
    public static final int MAX_NAME_NUMBER = 100;

    private DesktopLimits() {}
}
