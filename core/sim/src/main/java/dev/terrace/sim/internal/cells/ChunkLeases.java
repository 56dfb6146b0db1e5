package dev.terrace.sim.internal.cells;

import dev.terrace.sim.internal.actor.TickClock;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.world.space.ChunkPos;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2LongLinkedOpenHashMap;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/** Counts who needs each chunk. It asks for one when the first does, and gives it back a while after the last. */
public final class ChunkLeases {
    /** So that pacing along a chunk's border does not load it again and again. */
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

    /** Whether a chunk was asked for and has not been given back. */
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

    /** Gives back the chunks that have lingered long enough. */
    public void releaseDue() {
        while (!releaseTicks.isEmpty() && releaseTicks.get(releaseTicks.firstLongKey()) <= clock.now()) {
            release(releaseTicks.firstLongKey());
        }
    }

    /** Gives back at once the chunks of levels that are gone. Nobody may hold them any more. */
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
