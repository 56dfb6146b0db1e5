package dev.terrace.store.internal.media;

import dev.terrace.world.internal.HeapShare;

/** The limits of art and sound that depend on the server's heap. docs/limits.md lists them. */
final class MediaHeapLimits {
    /** All of a world's art and sounds, where this is less than their fixed limit. */
    static final HeapShare MAX_MEDIA_MEMORY = new HeapShare(25);

    /** The pixels of one sheet while it is checked, with those of its copy without trimming. */
    static final HeapShare MAX_SHEET_MEMORY = new HeapShare(40);

    private MediaHeapLimits() {}
}
