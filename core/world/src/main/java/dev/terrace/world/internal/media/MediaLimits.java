package dev.terrace.world.internal.media;

/** The limits of a game's art and sound. docs/limits.md lists them. */
public final class MediaLimits {
    /** The most files in {@code art} and {@code sounds} together, and the most that a game adds from its jar. */
    public static final int MAX_FILES = 4096;

    public static final int MAX_FILE_BYTES = 16 << 20;
    public static final int MAX_DESCRIPTION_BYTES = 1 << 20;

    /** All the files of a world together. The server holds them in memory. */
    public static final int MAX_TOTAL_BYTES = 256 << 20;

    public static final int MAX_SHEET_SIDE_PX = 4096;
    public static final int MAX_ANIMATIONS = 256;

    /** The frames of all of a sprite's named animations together. */
    public static final int MAX_ANIMATED_FRAMES = 4096;

    public static final int MAX_FRAME_MS = 65_535;

    /** A sound is decoded whole, and cut off after this long. Music is not. */
    public static final int MAX_SOUND_SECONDS = 30;

    public static final int MAX_SOUND_RADIUS_CELLS = 256;

    /** The animations, effects and sounds that a game may start on one map in one tick. */
    public static final int MAX_CUES_PER_MAP_TICK = 4096;

    /** Those of them that one player is sent. The rest are left out. */
    public static final int MAX_CUES_PER_PLAYER_TICK = 128;

    /** The effects that a client shows at once. The oldest gives way. */
    public static final int MAX_LIVE_EFFECTS = 512;

    /** The sounds that a client plays at once, or keeps until their files arrive. */
    public static final int MAX_LIVE_SOUNDS = 32;

    /** An effect or a sound whose file has not reached the client after this long is left out. */
    public static final int MAX_CUE_DELAY_MS = 1500;

    private MediaLimits() {}
}
