package dev.terrace.server.internal.storage;

import dev.terrace.server.internal.failure.Failures;
import java.util.concurrent.atomic.LongAdder;

/**
 * A server's running totals. Any thread may add to them and read them.
 *
 * @param chunkHits how often a chunk that was asked for was in memory
 * @param chunkOffers chunks offered to clients by hash
 * @param chunkBodies those of them that a client's cache lacked
 */
public record ServerCounters(
        LongAdder bytesSent,
        LongAdder bytesReceived,
        LongAdder chunkHits,
        LongAdder chunkLoads,
        LongAdder chunkOffers,
        LongAdder chunkBodies,
        Failures failures) {
    public ServerCounters() {
        this(
                new LongAdder(),
                new LongAdder(),
                new LongAdder(),
                new LongAdder(),
                new LongAdder(),
                new LongAdder(),
                new Failures(System::nanoTime));
    }
}
