package dev.terrace.client.internal.net;

import dev.terrace.world.internal.platform.Platform;

/** What a client spends at most. docs/limits.md lists them. */
public final class ClientLimits {
    public static final long DISK_CACHE_BYTES = 512L << 20;
    public static final long MEMORY_CACHE_BYTES = 16L << 20;
    public static final int CONNECT_TIMEOUT_MS = 10_000;

    /** Messages that have arrived and that no frame has taken yet. */
    public static final long MAX_UNREAD_BYTES = 64L << 20;

    /** How much of those messages one frame handles. The rest wait for the next frame. */
    public static final int MAX_BYTES_PER_FRAME = 4 << 20;

    /** What waits for a server that does not read. */
    public static final int MAX_UNSENT_BYTES = 8 << 20;

    /** All that the client keeps of what a server sends: see {@link MemoryBudget}. */
    public static final long MEMORY_BUDGET_BYTES = Platform.CURRENT.maxHeapBytes() / 2;

    public static final int MAX_VIEW_DISTANCE_CELLS = 1024;

    /** Deltas that wait for one chunk. With more, it is fetched afresh. */
    public static final int MAX_WAITING_DELTAS = 256;

    /** The latest lines of chat and game messages, which outlast a hand-over. A server takes no more at once. */
    public static final int MAX_KEPT_MESSAGES = 60;

    public static final int MAX_KEPT_MESSAGE_BYTES = 128 << 10;

    /** How long a dropped connection is dialled again. */
    public static final int RESUME_TIMEOUT_MS = 120_000;

    /** How long the server may not even answer a ping. */
    public static final int SILENCE_LIMIT_SECONDS = 15;

    /** The keys that one client stores while it runs, so that no server can fill the disk with them. */
    public static final int MAX_NEW_KEYS = 64;

    /** The round trip that can be added on purpose. */
    public static final int MAX_LAG_MS = 5000;

    private ClientLimits() {}
}
