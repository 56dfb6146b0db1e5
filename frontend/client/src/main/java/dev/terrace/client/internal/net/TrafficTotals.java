package dev.terrace.client.internal.net;

/** Running totals of what a client has received. Only the frame thread uses them. */
public final class TrafficTotals {
    private long bytes;
    private long chunkBytes;
    private long chunksDownloaded;
    private long chunksFromCache;
    private long deltas;
    private long wallCells;

    public void countMessage(int sizeBytes) {
        bytes += sizeBytes;
    }

    public void countChunk(int bodyBytes) {
        chunkBytes += bodyBytes;
        chunksDownloaded++;
    }

    public void countCacheHit() {
        chunksFromCache++;
    }

    public void countWallCell() {
        wallCells++;
    }

    public void countDelta() {
        deltas++;
    }

    /** The bytes of all messages, without WebSocket's own headers. */
    public long bytes() {
        return bytes;
    }

    /** How many of those bytes were chunk bodies. */
    public long chunkBytes() {
        return chunkBytes;
    }

    public long chunksDownloaded() {
        return chunksDownloaded;
    }

    public long chunksFromCache() {
        return chunksFromCache;
    }

    public long wallCells() {
        return wallCells;
    }

    public long deltas() {
        return deltas;
    }
}
