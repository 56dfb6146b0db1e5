package dev.terrace.sim.internal.cells;

import dev.terrace.sim.internal.actor.TickClock;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.world.space.ChunkPos;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2LongLinkedOpenHashMap;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/**
 * Counts the holders of each chunk. A chunk is requested when it gets its first holder, and is released a while after
 * it loses its last.
 */
public final class ChunkLeases {
    /**
     * A chunk is kept this long without a holder, so that walking along its border does not load it again and again.
     */
    private static final int LINGER_TICKS = 100;

    private final TickClock clock;
    private final Consumer<SimEvent> events;
    private final LongConsumer unload;
    private final Long2IntOpenHashMap holders = new Long2IntOpenHashMap();
    private final Long2LongLinkedOpenHashMap releaseTicks = new Long2LongLinkedOpenHashMap();

    public ChunkLeases(TickClock clock, Consumer<SimEvent> events, LongConsumer unload) {
        this.clock = clock;
        this.events = events;
        this.unload = unload;
    }

    /** Whether a chunk has been requested and not yet released. */
    public boolean isNeeded(long key) {
        return holders.containsKey(key) || releaseTicks.containsKey(key);
    }

    public void hold(long key) {
        if (!isNeeded(key)) {
            events.accept(new SimEvent.ChunkNeeded(ChunkPos.fromKey(key)));
        }
        holders.addTo(key, 1);
        releaseTicks.remove(key);
    }

    public void drop(long key) {
        if (holders.addTo(key, -1) == 1) {
            holders.remove(key);
            releaseTicks.put(key, clock.now() + LINGER_TICKS);
        }
    }

    /** Releases the chunks that have had no holder for long enough. */
    public void releaseDue() {
        while (!releaseTicks.isEmpty() && releaseTicks.get(releaseTicks.firstLongKey()) <= clock.now()) {
            release(releaseTicks.firstLongKey());
        }
    }

    /** Releases at once the chunks of levels that no longer exist. Their holders must have dropped them already. */
    public void releaseOutside(LevelStack levels) {
        for (long key : releaseTicks.keySet().toLongArray()) {
            if (!levels.exists(ChunkPos.zOf(key))) {
                release(key);
            }
        }
    }

    private void release(long key) {
        releaseTicks.remove(key);
        unload.accept(key);
        events.accept(new SimEvent.ChunkReleased(ChunkPos.fromKey(key)));
    }
}
