package dev.terrace.server.internal.chunk;

import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.storage.MapStorage;
import dev.terrace.server.internal.storage.StoreOutage;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.space.ChunkPos;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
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
 * the budget is passed, apart from those that the simulation holds or an edit has pinned. Tick thread only,
 * but a task of a parallel phase may {@link #get} a chunk and ask about one.
 */
public final class ChunkTable {
    private static final Logger LOG = LoggerFactory.getLogger(ChunkTable.class);

    /** {@code damage} is null unless the stored form is damaged; an empty version then stands in for it. */
    private record Loaded(ChunkVersion version, @Nullable String damage) {}

    private final String map;
    private final MapStorage storage;
    private final Consumer<ChunkVersion> whenHeldOneArrives;
    private final Long2ObjectLinkedOpenHashMap<ChunkVersion> evictable = new Long2ObjectLinkedOpenHashMap<>();
    private final Long2ObjectOpenHashMap<ChunkVersion> kept = new Long2ObjectOpenHashMap<>();
    private final Long2IntOpenHashMap pins = new Long2IntOpenHashMap();

    /** For each chunk, how many reads in a row have failed while the rest of the store could be read. */
    private final Long2IntOpenHashMap failedReads = new Long2IntOpenHashMap();

    private final LongSet holds = new LongOpenHashSet();
    private final LongSet loading = new LongOpenHashSet();
    private final LongSet damaged = new LongOpenHashSet();
    private final LongSet failed = new LongOpenHashSet();
    private final LongSet usedLately = new LongOpenHashSet();
    private long heapBytes;

    /** Is raised when a rewrite makes the loads that are under way stale, so that they are started again. */
    private int epoch;

    public ChunkTable(String map, MapStorage storage, Consumer<ChunkVersion> whenHeldOneArrives) {
        this.map = map;
        this.storage = storage;
        this.whenHeldOneArrives = whenHeldOneArrives;
    }

    /** The chunk, or null if it is not in memory, in which case it will be in a later tick. */
    public @Nullable ChunkVersion get(long key) {
        if (!storage.phase().isParallel()) {
            return use(key);
        }
        ChunkVersion version = kept.get(key);
        if (version != null) {
            storage.counters().chunkHits().increment();
            return version;
        }
        storage.phase().whenSerial(() -> use(key));
        return evictable.get(key);
    }

    /** Gets a chunk, and makes it the last to be evicted or starts to load it. */
    private @Nullable ChunkVersion use(long key) {
        ChunkVersion version = isKept(key) ? kept.get(key) : evictable.getAndMoveToLast(key);
        usedLately.add(key);
        if (version != null) {
            storage.counters().chunkHits().increment();
        } else if (loading.add(key)) {
            storage.counters().chunkLoads().increment();
            load(ChunkPos.fromKey(key));
        }
        return version;
    }

    /** Roughly what the chunks in memory take of the heap. */
    public long heapBytes() {
        return heapBytes;
    }

    /** Whether it has no chunk, and waits for none. */
    public boolean isEmpty() {
        return kept.isEmpty() && evictable.isEmpty() && loading.isEmpty();
    }

    public boolean isDamaged(long key) {
        return damaged.contains(key);
    }

    /** Whether reading it has failed so often that no edit should wait for it. It is still tried every second. */
    public boolean isUnreadable(long key) {
        return failedReads.get(key) >= ServerLimits.MAX_FAILED_CHUNK_READS;
    }

    public boolean isInMemory(long key) {
        return kept.containsKey(key) || evictable.containsKey(key);
    }

    public boolean isHeld(long key) {
        return holds.contains(key);
    }

    /** The chunks in memory that the simulation holds. */
    public List<ChunkVersion> held() {
        return kept.values().stream()
                .filter(version -> isHeld(version.pos().key()))
                .toList();
    }

    /** Keeps a chunk in memory, and reports it now or when it arrives. */
    public void hold(long key) {
        ChunkVersion version = keep(key);
        holds.add(key);
        if (version != null) {
            whenHeldOneArrives.accept(version);
        }
    }

    /** Loads a chunk, and keeps it in memory until it is unpinned as often. */
    public void pin(long key) {
        keep(key);
        pins.addTo(key, 1);
    }

    public void unpin(long key) {
        if (pins.addTo(key, -1) == 1) {
            pins.remove(key);
            letGoUnlessKept(key);
        }
    }

    public void releaseAll() {
        LongStream.of(holds.toLongArray()).forEach(this::release);
    }

    /** Reads a chunk on this thread, as the server stops and cannot wait for a later tick. */
    public void readNow(WorldStore store, ChunkPos pos) {
        arrive(unpack(pos, storage.chunkReader(pos).apply(store)));
    }

    public void release(long key) {
        holds.remove(key);
        letGoUnlessKept(key);
    }

    /** Forgets a level's chunks, which were rewritten in the store, and reads those that are needed again. */
    public void reload(int z) {
        epoch++;
        for (Long2ObjectMap<ChunkVersion> versions : List.of(evictable, kept)) {
            versions.values().removeIf(version -> {
                boolean stale = version.pos().z() == z;
                heapBytes -= stale ? version.heapBytes() : 0;
                return stale;
            });
        }
        damaged.removeIf((long key) -> ChunkPos.zOf(key) == z);
        holds.forEach((long key) -> get(key));
        pins.keySet().forEach((long key) -> get(key));
    }

    public void put(ChunkVersion version) {
        storage.phase().checkSerial();
        long key = version.pos().key();
        usedLately.add(key);
        ChunkVersion old = isKept(key) ? kept.put(key, version) : evictable.putAndMoveToLast(key, version);
        heapBytes += version.heapBytes() - (old == null ? 0 : old.heapBytes());
    }

    // An edited chunk may go too: until it is committed, a load finds it in the saver.
    public void evict(long budgetBytes) {
        while (heapBytes > budgetBytes && !evictable.isEmpty()) {
            heapBytes -= evictable.removeFirst().heapBytes();
        }
    }

    /**
     * Evicts the chunks that nothing has used since the last call, or a traveller's trail would fill the whole budget.
     */
    public void evictIdle() {
        while (!evictable.isEmpty() && !usedLately.contains(evictable.firstLongKey())) {
            heapBytes -= evictable.removeFirst().heapBytes();
        }
        usedLately.clear();
    }

    public void retryFailedLoads() {
        failed.forEach((long key) -> load(ChunkPos.fromKey(key)));
        failed.clear();
    }

    private boolean isKept(long key) {
        return holds.contains(key) || pins.containsKey(key);
    }

    private @Nullable ChunkVersion keep(long key) {
        storage.phase().checkSerial();
        ChunkVersion version = get(key);
        if (version != null) {
            evictable.remove(key);
            kept.put(key, version);
        }
        return version;
    }

    private void letGoUnlessKept(long key) {
        storage.phase().checkSerial();
        usedLately.add(key);
        ChunkVersion version = isKept(key) ? null : kept.remove(key);
        if (version != null) {
            evictable.putAndMoveToLast(key, version);
        }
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
            storage.counters().failures().inServer("loading a chunk of map " + map, failure);
            failed.add(pos.key());
            if (failure instanceof StoreOutage) {
                failedReads.remove(pos.key());
            } else {
                failedReads.addTo(pos.key(), 1);
            }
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
        failedReads.remove(pos.key());
        if (loaded.damage() != null && damaged.add(pos.key())) {
            LOG.error("Chunk {} of map {} is damaged, and is kept as it is and closed: {}", pos, map, loaded.damage());
        }
        put(loaded.version());
        if (isHeld(pos.key())) {
            whenHeldOneArrives.accept(loaded.version());
        }
    }
}
