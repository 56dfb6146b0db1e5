package dev.terrace.server.internal.storage;

import static java.util.Objects.requireNonNull;

import dev.terrace.store.internal.PackedMap;
import dev.terrace.store.internal.PackedMemory;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.world.chunk.ChunkGenerator;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.space.ChunkPos;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The storage of an instance: a snapshot of its template, under its own writes, which stay in memory. Tick thread only.
 */
public final class InstanceStorage extends MapStorage {
    private final TemplateSnapshot template;
    private final @Nullable PackedMap generated;
    private final Runnable whenClosed;
    private final Map<Object, Write> writes = new HashMap<>();
    private @Nullable Map<ChunkPos, PackedChunk> firstChunks;

    InstanceStorage(
            String templateName,
            Storage storage,
            @Nullable ChunkGenerator generator,
            TemplateSnapshot template,
            @Nullable PackedMap generated,
            Runnable whenClosed) {
        super(templateName, storage, generator);
        this.template = template;
        this.generated = generated;
        this.whenClosed = whenClosed;
    }

    /**
     * For an instance that has all its first chunks in memory: a generated one, or one whose template runs on another
     * server, of whose edits nothing would tell it.
     */
    public static InstanceStorage of(
            Map<ChunkPos, PackedChunk> chunks,
            @Nullable PackedMap generated,
            String storedName,
            Storage storage,
            @Nullable ChunkGenerator generator) {
        TemplateSnapshot snapshot = new TemplateSnapshot(storedName, new WriteGroup());
        snapshot.detach(chunks::get);
        InstanceStorage made = new InstanceStorage(storedName, storage, generator, snapshot, generated, () -> {});
        made.firstChunks = chunks;
        return made;
    }

    /** All chunks as they are now. Call it only on one that {@link #of} has made. */
    public Map<ChunkPos, PackedChunk> chunks() {
        Map<ChunkPos, PackedChunk> chunks = new HashMap<>(requireNonNull(firstChunks));
        writesOf(Write.Tiles.class).forEach(tiles -> chunks.put(tiles.pos(), tiles.chunk()));
        return chunks;
    }

    public <W extends Write> Stream<W> writesOf(Class<W> kind) {
        return writes.values().stream().filter(kind::isInstance).map(kind::cast);
    }

    @Override
    public @Nullable PackedMap generated() {
        return generated;
    }

    @Override
    public boolean isInstance() {
        return true;
    }

    @Override
    void keep(Write made) {
        writes.put(made.key(), made);
    }

    @Override
    public void close() {
        super.close();
        whenClosed.run();
    }

    @Override
    Function<WorldStore, @Nullable PackedChunk> writtenChunk(ChunkPos pos) {
        Write own = writes.get(Write.Tiles.keyOf(storedName(), pos));
        return store -> own instanceof Write.Tiles tiles ? tiles.chunk() : template.read(store, pos);
    }

    /** What a player remembers of the template is not used, as it may show the template's later changes. */
    @Override
    Function<WorldStore, @Nullable PackedMemory> memory(String player, ChunkPos pos) {
        Write own = writes.get(Write.Memory.keyOf(player, storedName(), pos));
        return store -> own instanceof Write.Memory memory ? memory.content() : null;
    }
}
