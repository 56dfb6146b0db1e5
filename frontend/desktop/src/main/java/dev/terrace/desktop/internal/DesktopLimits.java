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

    /** The lines of text in the system's fonts, the wrapped texts and the icons that the HUD keeps ready, of each kind. */
    public static final int MAX_CACHED_HUD_ITEMS = 1024;

    /** A line in the system's fonts is cut off at this width, and a larger icon is scaled down to this side. */
    public static final int MAX_HUD_TEXTURE_SIDE_PX = 2048;

    public static final int MAX_KEYS_FILE_BYTES = 64 << 10;

    private DesktopLimits() {}
}
