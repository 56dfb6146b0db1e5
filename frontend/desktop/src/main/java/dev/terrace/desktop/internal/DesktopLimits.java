package dev.terrace.desktop.internal;

/** What the window spends at most. docs/limits.md lists them. */
public final class DesktopLimits {
    /** Quads that one frame puts on the GPU. A larger mesh takes a frame of its own. */
    public static final int UPLOAD_QUADS_PER_FRAME = 16_384;

    /** The pictures of one map on the GPU. */
    public static final long MAX_TEXTURE_BYTES = 1L << 30;

    /** The images of one map once they are decoded, which for a moment takes up to three times as much. */
    public static final long MAX_DECODED_IMAGE_BYTES =
            Math.min(2L << 30, Runtime.getRuntime().maxMemory() / 8);

    /** How far from the camera light is worked out. Beyond, the last cell's light repeats. */
    public static final int MAX_LIGHT_REACH_CELLS = 192;

    /** The least and the greatest width of a cell on the screen that zooming reaches. */
    public static final int MIN_CELL_PX = 4;

    public static final int MAX_CELL_PX = 512;

    /** A notice, a refusal or a name is cut off here. */
    public static final int MAX_TEXT_CHARS = 320;

    public static final int MAX_NOTICES = 32;
    public static final int MAX_NAME_TAGS = 64;
    public static final int MAX_KEYS_FILE_BYTES = 64 << 10;
    public static final int MAX_SPRITE_SHEET_BYTES = 64 << 20;
    public static final int MAX_WINDOW_SIDE_PX = 16_384;

    /** From connecting until the server has placed the player. */
    public static final int JOIN_TIMEOUT_MS = 30_000;

    /** The highest number that is added to a guest's name because it is taken. */
    public static final int MAX_NAME_NUMBER = 100;

    private DesktopLimits() {}
}
