package dev.terrace.server.internal.storage;

import dev.terrace.server.internal.parallel.TickPhase;
import dev.terrace.store.internal.PackedMap;
import dev.terrace.store.internal.PackedMemory;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.chunk.ChunkGenerator;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.space.ChunkPos;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How one running map reads and writes its chunks and objects, with its writes that are not saved. Tick thread only,
 * but a task of a parallel phase may write and load, which then happens at the end of that phase.
 */
public abstract sealed class MapStorage permits StoredMapStorage, InstanceStorage {
    private final String storedName;
    private final Storage storage;
    private final @Nullable ChunkGenerator generator;
    private boolean closed;

    MapStorage(String storedName, Storage storage, @Nullable ChunkGenerator generator) {
        this.storedName = storedName;
        this.storage = storage;
        this.generator = generator;
    }

    /** The map in the store, which for an instance is its template. A generated instance reads nothing of it. */
    public String storedName() {
        return storedName;
    }

    public ServerCounters counters() {
        return storage.counters();
    }

    public TickPhase phase() {
        return storage.phase();
    }

    public abstract boolean isInstance();

    /** What a generated instance started from, or null for any other map. */
    public @Nullable PackedMap generated() {
        return null;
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

    /** What any chunk holds where none is stored. Any thread may call the result. */
    public Function<ChunkPos, Chunk> unstoredChunks() {
        return pos -> generator == null ? Chunk.EMPTY : generator.generate(pos);
    }

    public WorldTilesets tilesets() {
        return storage.tilesets();
    }

    public ImageCache assets() {
        return storage.assets();
    }

    /** {@code write} is given the stored name. An edited chunk goes to {@link #writeChunk}. */
    public void write(Function<String, Write> write) {
        Write made = write.apply(storedName);
        phase().whenSerial(() -> keep(made));
    }

    /** Writes a chunk that was edited. */
    public void writeChunk(ChunkPos pos, PackedChunk before, PackedChunk after) {
        write(map -> new Write.Tiles(map, pos, after));
    }

    /** Whether a copy for its instances is still being made. */
    public boolean isDetaching() {
        return false;
    }

    /** Tries again what has failed. Call it once a second. */
    public void retry() {}

    /** Ends on this thread whatever holds back a commit, as the server stops. */
    public void finish(WorldStore store) {}

    /** Reads or generates a chunk, and gives it, or null for none, to {@code unpack} on the same worker. */
    public <T> void loadChunk(
            ChunkPos pos,
            Function<@Nullable PackedChunk, T> unpack,
            Consumer<T> whenRead,
            Consumer<RuntimeException> whenFailed) {
        phase().whenSerial(() -> load(chunkReader(pos).andThen(unpack), whenRead, whenFailed));
    }

    /**
     * What gives a chunk as it is now, with the changes that are not committed yet, or null for none. It may be called
     * on any thread, and throws a {@link StoreOutage} if the store can read nothing else either.
     */
    public Function<WorldStore, @Nullable PackedChunk> chunkReader(ChunkPos pos) {

        return writtenChunk(pos)
                .andThen(chunk -> chunk == null && generator != null ? PackedChunk.of(generator.generate(pos)) : chunk);
    }

    /** Reads what a player last saw of a chunk, in the same way as {@link #loadChunk}. */
    public <T> void loadMemory(
            String player,
            ChunkPos pos,
            Function<@Nullable PackedMemory, T> unpack,
            Consumer<T> whenRead,
            Consumer<RuntimeException> whenFailed) {

        phase().whenSerial(() -> load(memory(player, pos).andThen(unpack), whenRead, whenFailed));
    }

    abstract void keep(Write made);

    /** As {@link #chunkReader}, but with null for a chunk that the generator is to make. */
    abstract Function<WorldStore, @Nullable PackedChunk> writtenChunk(ChunkPos pos);

    /** What gives a player's memory of a chunk on any thread, or null for none. */
    abstract Function<WorldStore, @Nullable PackedMemory> memory(String player, ChunkPos pos);

    Storage shared() {
        return storage;
    }

    private <T> void load(Function<WorldStore, T> read, Consumer<T> whenRead, Consumer<RuntimeException> whenFailed) {
        storage.loader()
                .loadEvenIfHeld(
                        read,
                        result -> {
                            if (!closed) {
                                whenRead.accept(result);
                            }
                        },
                        whenFailed);
    }
}
