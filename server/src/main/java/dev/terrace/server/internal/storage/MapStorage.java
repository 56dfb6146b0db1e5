package dev.terrace.server.internal.storage;

import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.world.chunk.ChunkGenerator;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.space.ChunkPos;
import java.util.HashMap;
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

    public Vitals vitals() {
        return storage.vitals();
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
        Write unsaved = uncommitted(Write.Tiles.keyOf(storedName, pos));
        load(
                store -> {
                    PackedChunk chunk =
                            unsaved instanceof Write.Tiles tiles ? tiles.chunk() : store.chunk(storedName, pos);
                    return unpack.apply(
                            chunk == null && generator != null ? PackedChunk.of(generator.generate(pos)) : chunk);
                },
                whenRead,
                whenFailed);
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
