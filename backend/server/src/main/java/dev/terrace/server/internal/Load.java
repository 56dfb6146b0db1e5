package dev.terrace.server.internal;

import org.jspecify.annotations.Nullable;

/**
 * How much a server has on its hands at one moment.
 *
 * @param queuedBytes sent to clients, and still in this process
 * @param savingFailure why the world cannot be saved, or null
 */
public record Load(
        int players,
        int waitingEdits,
        int waitingReads,
        int backgroundJobs,
        long queuedBytes,
        long chunkHeapBytes,
        @Nullable String savingFailure) {
    public static final Load NONE = new Load(0, 0, 0, 0, 0, 0, null);

    public Load plus(Load other) {
        return new Load(
                players + other.players,
                waitingEdits + other.waitingEdits,
                waitingReads + other.waitingReads,
                backgroundJobs + other.backgroundJobs,
                queuedBytes + other.queuedBytes,
                chunkHeapBytes + other.chunkHeapBytes,
                savingFailure != null ? savingFailure : other.savingFailure);
    }
}
