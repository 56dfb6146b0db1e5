package dev.terrace.play.internal;

import dev.terrace.world.internal.platform.Platform;

/** The limits of what a window or a browser shows. docs/limits.md lists them. */
public final class PlayLimits {
    /** Most quads that are uploaded to the GPU in one frame. A larger mesh takes a frame of its own. */
    public static final int UPLOAD_QUADS_PER_FRAME = 16_384;

    /** Most GPU memory that the pictures of one map may take. */
    public static final long MAX_TEXTURE_BYTES = 1L << 30;

    /** Most memory for the decoded images of one map. Decoding an image briefly takes up to three times its size. */
    public static final long MAX_DECODED_IMAGE_BYTES = Math.min(2L << 30, Platform.CURRENT.maxHeapBytes() / 8);

    /** How far from the camera light is computed. Beyond that, the last cell's light repeats. */
    public static final int MAX_LIGHT_REACH_CELLS = 192;

    /** The least and the greatest width of a cell on the screen that zooming reaches. */
    public static final int MIN_CELL_PX = 4;

    public static final int MAX_CELL_PX = 512;

    /** The most cells, on all its levels, of a building that is cut away alone. Under a larger roof, whole levels are. */
    public static final int MAX_BUILDING_CELLS = 8192;

    /** How long actors wait to be drawn for the pictures of the ground, which may never come. */
    public static final int MAX_PICTURE_WAIT_MS = 3000;

    /** A longer notice, refusal or name is cut off at this length. */
    public static final int MAX_TEXT_CHARS = 320;

    public static final int MAX_NOTICES = 32;
    public static final int MAX_NAME_TAGS = 64;

    /** Only so many of the nearest actors get their bars drawn. */
    public static final int MAX_ACTORS_WITH_BARS = 256;

    private PlayLimits() {}
}
