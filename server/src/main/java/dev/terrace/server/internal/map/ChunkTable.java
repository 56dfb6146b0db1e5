package dev.terrace.server.internal.map;

import dev.terrace.server.internal.storage.MapStorage;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.space.ChunkPos;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The chunks of one map that are in memory. One is loaded when it is asked for, and the least recently used go when
 * the budget is passed, apart from those that the simulation holds. Tick thread only.
 */
public final class ChunkTable {
    private static final Logger LOG = LoggerFactory.getLogger(ChunkTable.class);

    /** {@code damage} is null unless the stored form is damaged; an empty version then stands in for it. */
    private record Loaded(ChunkVersion version, @Nullable String damage) {}

    private final String map;
    private final MapStorage storage;
    private final Consumer<ChunkVersion> whenHeldOneArrives;
    private final Long2ObjectLinkedOpenHashMap<ChunkVersion> evictable = new Long2ObjectLinkedOpenHashMap<>();
    private final Long2ObjectOpenHashMap<ChunkVersion> held = new Long2ObjectOpenHashMap<>();
    private final LongSet holds = new LongOpenHashSet();
    private final LongSet loading = new LongOpenHashSet();
    private final LongSet damaged = new LongOpenHashSet();
    private final LongSet failed = new LongOpenHashSet();
    private final LongSet usedLately = new LongOpenHashSet();
    private long heapBytes;

    /** Grows when the store has changed under loads that are on their way. */
    private int epoch;

    ChunkTable(String map, MapStorage storage, Consumer<ChunkVersion> whenHeldOneArrives) {
        this.map = map;
        this.storage = storage;
        this.whenHeldOneArrives = whenHeldOneArrives;
    }

    /** The chunk, or null if it is not in memory, in which case it will be in a later tick. */
    public @Nullable ChunkVersion get(long key) {
        ChunkVersion version = holds.contains(key) ? held.get(key) : evictable.getAndMoveToLast(key);
        usedLately.add(key);
        if (version != null) {
            storage.vitals().chunkHits().increment();
        } else if (loading.add(key)) {
            storage.vitals().chunkLoads().increment();
            load(ChunkPos.fromKey(key));
        }
        return version;
    }

    /** Roughly what they take of the heap. */
    public long heapBytes() {
        return heapBytes;
    }

    boolean isDamaged(long key) {
        return damaged.contains(key);
    }

    /** Keeps a chunk in memory, and reports it now or when it arrives. */
    void hold(long key) {
        ChunkVersion version = get(key);
        holds.add(key);
        if (version != null) {
            evictable.remove(key);
            held.put(key, version);
            whenHeldOneArrives.accept(version);
        }
    }

    void release(long key) {
        holds.remove(key);
        usedLately.add(key);
        ChunkVersion version = held.remove(key);
        if (version != null) {
            evictable.putAndMoveToLast(key, version);
        }
    }

    void releaseAll() {
        LongStream.of(holds.toLongArray()).forEach(this::release);
    }

    /** Reports the held chunks of a level again. */
    void reportHeld(int z) {
        held.values().stream().filter(version -> version.pos().z() == z).forEach(whenHeldOneArrives);
    }

    /** Forgets a level's chunks, which have changed in the store, and reads the held ones again. */
    void reload(int z) {
        epoch++;
        for (Long2ObjectMap<ChunkVersion> versions : List.of(evictable, held)) {
            versions.values().removeIf(version -> {
                boolean stale = version.pos().z() == z;
                heapBytes -= stale ? version.heapBytes() : 0;
                return stale;
            });
        }
        damaged.removeIf((long key) -> ChunkPos.zOf(key) == z);
        holds.forEach((long key) -> get(key));
    }

    void put(ChunkVersion version) {
        long key = version.pos().key();
        usedLately.add(key);
        boolean isHeld = holds.contains(key);
        ChunkVersion old = isHeld ? held.put(key, version) : evictable.putAndMoveToLast(key, version);
        heapBytes += version.heapBytes() - (old == null ? 0 : old.heapBytes());
        if (isHeld) {
            whenHeldOneArrives.accept(version);
        }
    }

    // An edited chunk may go too: until it is committed, a load finds it in the saver.
    void evict(long budgetBytes) {
        while (heapBytes > budgetBytes && !evictable.isEmpty()) {
            heapBytes -= evictable.removeFirst().heapBytes();
        }
    }

    /** Drops those that nothing has used since the last call, or a traveller's trail would fill the whole budget. */
    void evictIdle() {
        while (!evictable.isEmpty() && !usedLately.contains(evictable.firstLongKey())) {
            heapBytes -= evictable.removeFirst().heapBytes();
        }
        usedLately.clear();
    }

    void retryFailedLoads() {
        failed.forEach((long key) -> load(ChunkPos.fromKey(key)));
        failed.clear();
    }

    private void load(ChunkPos pos) {
        int startedIn = epoch;
        Consumer<Loaded> whenRead = loaded -> {
            if (startedIn == epoch) {
                arrive(loaded);
            } else {
                load(pos);
            }
        };
        storage.loadChunk(pos, stored -> unpack(pos, stored), whenRead, failure -> {
            storage.vitals().failures().inServer("loading a chunk of map " + map, failure);
            failed.add(pos.key());
        });
    }

    private static Loaded unpack(ChunkPos pos, @Nullable PackedChunk stored) {
        try {
            return new Loaded(ChunkVersion.of(pos, stored), null);
        } catch (TerraceException e) {
            return new Loaded(ChunkVersion.of(pos, null), String.valueOf(e.getMessage()));
        }
    }

    private void arrive(Loaded loaded) {
        ChunkPos pos = loaded.version().pos();
        loading.remove(pos.key());
        if (loaded.damage() != null && damaged.add(pos.key())) {
            LOG.error("Chunk {} of map {} is damaged, and is kept as it is and closed: {}", pos, map, loaded.damage());
        }
        put(loaded.version());
    }
}
