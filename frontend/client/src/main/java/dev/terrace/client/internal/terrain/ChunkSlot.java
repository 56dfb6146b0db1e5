package dev.terrace.client.internal.terrain;

import dev.terrace.client.internal.net.MemoryBudget;
import dev.terrace.world.ContentHash;
import dev.terrace.world.chunk.CellChange;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.space.ChunkPos;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the client has for one address: the version that shows, and what is on its way. Frame thread only. */
public final class ChunkSlot {
    /** A change, with the hash of its result unless it came as a short delta. */
    record Delta(List<CellChange> changes, @Nullable ContentHash result, long heapBytes) {}

    /** What the waiting deltas apply to. */
    sealed interface Base {
        /** The version that shows. */
        record Shown() implements Base {}

        /** A version that the cache may have. */
        record Offered(ContentHash hash) implements Base {}

        /** Nothing yet: the body was asked for, and will include every delta before it. */
        record Wanted() implements Base {}

        record Downloaded(PackedChunk body) implements Base {}

        record Empty() implements Base {}
    }

    private final ChunkPos pos;
    private final MemoryBudget.Account account;
    private long waitingBytes;
    final List<Delta> deltas = new ArrayList<>();
    Base base = new Base.Wanted();

    /** Grows when the base is replaced, so that the result of a job on the old one is dropped. */
    int epoch;

    boolean busy;

    /** Its level or its tile types changed since its traits were worked out. */
    boolean outdated;

    /** Made from deltas, and so not in the cache yet. */
    boolean uncached;

    ChunkState meshState = ChunkState.UNPACKED;

    @Nullable
    KnownChunk shown;

    ChunkSlot(ChunkPos pos, MemoryBudget.Account account) {
        this.account = account;
        this.pos = pos;
    }

    public ChunkPos pos() {
        return pos;
    }

    public @Nullable KnownChunk content() {
        return shown;
    }

    public ChunkState state() {
        if (shown != null) {
            return meshState;
        }
        return base instanceof Base.Downloaded ? ChunkState.COMPRESSED : ChunkState.PLACEHOLDER;
    }

    void rebase(Base next) {
        base = next;
        deltas.clear();
        epoch++;
        bookWhatWaits();
    }

    /** Call it when the base or the deltas have changed. */
    void bookWhatWaits() {
        long before = waitingBytes;
        waitingBytes =
                base instanceof Base.Downloaded downloaded ? downloaded.body().body().length : 0;
        for (Delta delta : deltas) {
            waitingBytes += delta.heapBytes();
        }
        account.spend(waitingBytes - before);
    }

    boolean hasWork() {
        return base instanceof Base.Shown ? outdated || !deltas.isEmpty() : !(base instanceof Base.Wanted);
    }
}
