package dev.terrace.client.internal.net;

/** What a client spends at most. docs/limits.md lists them. */
public final class ClientLimits {
    public static final long DISK_CACHE_BYTES = 512L << 20;
    public static final long MEMORY_CACHE_BYTES = 16L << 20;
    public static final int CONNECT_TIMEOUT_MS = 10_000;

    /** Messages that have arrived and that no frame has taken yet. */
    public static final long MAX_UNREAD_BYTES = 64L << 20;

    /** All the images of one map, as PNG. */
    public static final long MAX_IMAGE_BYTES = 512L << 20;

    public static final int MAX_VIEW_DISTANCE_CELLS = 1024;

    /** Deltas that wait for one chunk. With more, it is fetched afresh. */
    public static final int MAX_WAITING_DELTAS = 256;

    /** Of all the wall cells of one map. */
    public static final int MAX_WALL_VERTICES = 1 << 23;

    /** How long a dropped connection is dialled again. */
    public static final int RESUME_TIMEOUT_MS = 120_000;

    /** How long the server may not even answer a ping. */
    public static final int SILENCE_LIMIT_SECONDS = 15;

    /** The round trip that can be added on purpose. */
    public static final int MAX_LAG_MS = 5000;

    private ClientLimits() {}
}
