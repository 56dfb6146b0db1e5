package dev.terrace.server.internal;

import org.jspecify.annotations.Nullable;

/**
 * How much a server has on its hands at one moment.
 *
 * @param queuedBytes sent to clients, and still in this process
 * @param savingFailure why the world cannot be saved, or null
 */
public record ServerLoad(
        int players,
        int waitingEdits,
        int waitingReads,
        int backgroundJobs,
        long queuedBytes,
        long chunkHeapBytes,
        @Nullable String savingFailure) {
    public static final ServerLoad NONE = new ServerLoad(0, 0, 0, 0, 0, 0, null);

    public ServerLoad plus(ServerLoad other) {
        return new ServerLoad(
                players + other.players,
                waitingEdits + other.waitingEdits,
                waitingReads + other.waitingReads,
                backgroundJobs + other.backgroundJobs,
                queuedBytes + other.queuedBytes,
                chunkHeapBytes + other.chunkHeapBytes,
                savingFailure != null ? savingFailure : other.savingFailure);
    }
}
