package dev.terrace.server.internal.edit;

import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.storage.Loader;
import dev.terrace.server.internal.storage.Saver;
import dev.terrace.server.internal.storage.Storage;
import dev.terrace.world.TerraceException;
import java.time.Clock;
import java.util.List;
import java.util.UUID;

/** What the edit queues of all maps of a server share. Tick thread only. */
public final class EditContext {
    private final Saver saver;
    private final Loader loader;
    private final Clock calendar;
    private final EditOutcomes outcomes;
    private final BuilderOrder builderOrder = new BuilderOrder();
    private int deferredInTick;
    private long deferredBytesInTick;

    /**
     * Makes the context of one server.
     *
     * @param calendar says when a new day has begun
     * @param committed the ids of the latest edits in the store, oldest first
     */
    public EditContext(Storage storage, Clock calendar, List<UUID> committed) {
        this.calendar = calendar;
        saver = storage.saver();
        loader = storage.loader();
        outcomes = new EditOutcomes(saver, committed);
    }

    /** Renews the allowance for the game's deferred edits. Call it once in each tick. */
    public void startTick() {
        deferredInTick = 0;
        deferredBytesInTick = 0;
    }

    Saver saver() {
        return saver;
    }

    Loader loader() {
        return loader;
    }

    Clock calendar() {
        return calendar;
    }

    EditOutcomes outcomes() {
        return outcomes;
    }

    BuilderOrder builderOrder() {
        return builderOrder;
    }

    /**
     * Counts a deferred edit, or throws a {@link TerraceException} if this tick has too many. What adds up over several
     * ticks is limited by the server instead, which pauses the game between two of them.
     */
    void countDeferred(long heapBytes) {
        long bytes = deferredBytesInTick + heapBytes;
        if (deferredInTick >= ServerLimits.MAX_WAITING_EDITS && bytes > ServerLimits.MAX_DEFERRED_BYTES_PER_TICK) {
            throw new TerraceException("one tick's edits of cells that are not in memory take more than "
                    + (ServerLimits.MAX_DEFERRED_BYTES_PER_TICK >> 20) + " MiB; spread them over several ticks");
        }
        deferredInTick++;
        deferredBytesInTick = bytes;
    }
}
