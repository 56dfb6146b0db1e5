package dev.terrace.server.internal.storage;

import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.world.TerraceException;
import dev.terrace.world.chunk.ChunkGenerator;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.space.ChunkPos;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One map's way to the store. An instance reads its template, and keeps its own writes in memory. Tick thread only. */
public final class MapStorage {
    private final String storedName;
    private final Storage storage;
    private final @Nullable ChunkGenerator generator;
    private final @Nullable Map<Object, Write> instanceWrites;
    private boolean closed;

    public MapStorage(String storedName, Storage storage, @Nullable ChunkGenerator generator, boolean instance) {
        this.storedName = storedName;
        this.storage = storage;
        this.generator = generator;
        instanceWrites = instance ? new HashMap<>() : null;
    }

    /** The map in the store, which for an instance is its template. */
    public String storedName() {
        return storedName;
    }

    public ServerCounters counters() {
        return storage.counters();
    }

    public boolean isInstance() {
        return instanceWrites != null;
    }

    /** From now on nothing is written and no load finishes, as the stored map is about to be another. */
    public void close() {
        closed = true;
    }

    public boolean isClosed() {
        return closed;
    }

    /** What makes the chunks that are not stored, or null if those are empty. */
    public @Nullable ChunkGenerator generator() {
        return generator;
    }

    public Assets assets() {
        return storage.assets();
    }

    /** {@code write} is given the stored name. */
    public void write(Function<String, Write> write) {
        Write made = write.apply(storedName);
        if (instanceWrites != null) {
            instanceWrites.put(made.key(), made);
        } else if (!closed) {
            storage.saver().write(made);
        }
    }

    /** Reads or generates a chunk, and gives it, or null for none, to {@code unpack} on the same worker. */
    public <T> void loadChunk(
            ChunkPos pos,
            Function<@Nullable PackedChunk, T> unpack,
            Consumer<T> whenRead,
            Consumer<RuntimeException> whenFailed) {
        load(chunkReader(pos).andThen(unpack), whenRead, whenFailed);
    }

    /**
     * What gives a chunk as it is now, with the changes that are not committed yet, or null for none. It may be called
     * on any thread, and throws a {@link StoreOutage} if the store can read nothing else either.
     */
    public Function<WorldStore, @Nullable PackedChunk> chunkReader(ChunkPos pos) {
        Object key = Write.Tiles.keyOf(storedName, pos);
        Write unsaved = uncommitted(key);
        List<Write.Purge> purges = instanceWrites != null && instanceWrites.containsKey(key)
                ? List.of()
                : storage.saver().uncommittedPurgesAfter(key);
        return store -> {
            PackedChunk chunk = unsaved instanceof Write.Tiles tiles ? tiles.chunk() : readChunk(store, pos);
            for (Write.Purge purge : purges) {
                if (chunk != null && purge.map().equals(storedName) && purge.z() == pos.z()) {
                    chunk = purged(chunk, purge.layerId());
                }
            }
            return chunk == null && generator != null ? PackedChunk.of(generator.generate(pos)) : chunk;
        };
    }

    /** The same for what a player last saw of a chunk. */
    public <T> void loadMemory(
            String player,
            ChunkPos pos,
            Function<@Nullable PackedChunk, T> unpack,
            Consumer<T> whenRead,
            Consumer<RuntimeException> whenFailed) {
        Write unsaved = uncommitted(Write.Memory.keyOf(player, storedName, pos));
        load(
                store -> unpack.apply(
                        unsaved instanceof Write.Memory memory
                                ? memory.chunk()
                                : store.memory(player, storedName, pos)),
                whenRead,
                whenFailed);
    }

    private @Nullable PackedChunk readChunk(WorldStore store, ChunkPos pos) {
        try {
            return store.chunk(storedName, pos);
        } catch (RuntimeException failure) {
            try {
                List<String> unused = store.mapNames();
            } catch (RuntimeException alsoFailed) {
                throw new StoreOutage(failure);
            }
            throw failure;
        }
    }

    /** What the store will hold once it has purged this layer, or for null the whole level. */
    private static @Nullable PackedChunk purged(PackedChunk chunk, @Nullable Integer layerId) {
        try {
            return layerId == null ? null : PackedChunk.of(chunk.unpack().withoutLayer(layerId));
        } catch (TerraceException damaged) {
            // The store keeps a damaged chunk as it is, too.
            return chunk;
        }
    }

    private <T> void load(Function<WorldStore, T> read, Consumer<T> whenRead, Consumer<RuntimeException> whenFailed) {
        storage.loader()
                .load(
                        read,
                        result -> {
                            if (!closed) {
                                whenRead.accept(result);
                            }
                        },
                        whenFailed);
    }

    private @Nullable Write uncommitted(Object key) {
        Write own = instanceWrites == null ? null : instanceWrites.get(key);
        return own != null ? own : storage.saver().uncommitted(key);
    }
}
