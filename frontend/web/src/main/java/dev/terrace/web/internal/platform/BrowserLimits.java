package dev.terrace.web.internal.platform;

/** The limits of the page. docs/limits.md lists them. */
public final class BrowserLimits {
    /** A browser does not tell a page its heap, so the client budgets as a JVM of this size would. */
    public static final long HEAP_BYTES = 2L << 30;

    /** What is kept from earlier visits, and what one visit may add. */
    public static final int MAX_CACHE_BYTES = 32 << 20;

    public static final int MAX_DECODED_SOUND_BYTES = 64 << 20;

    /** How long one frame may go on starting jobs that unpack and mesh, or a third of a slower frame. */
    public static final int JOB_MS_PER_FRAME = 6;

    /** The most for a slow frame, and the same until a map is first shown, when there is no play to hold up. */
    public static final int JOB_MS_PER_LOADING_FRAME = 50;

    private BrowserLimits() {}
}
