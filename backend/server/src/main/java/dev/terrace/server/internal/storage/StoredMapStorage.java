package dev.terrace.server.internal.storage;

import dev.terrace.store.internal.PackedMemory;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.world.chunk.ChunkGenerator;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.space.ChunkPos;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The storage of a map that is saved. It keeps its instances from seeing its later changes. Tick thread only. */
public final class StoredMapStorage extends MapStorage {
    /** The snapshots of those instances that still read this map's rows in the store. */
    private final Set<TemplateSnapshot> snapshots = new LinkedHashSet<>();

    private final List<TemplateCopy> copies = new ArrayList<>();

    public StoredMapStorage(String name, Storage storage, @Nullable ChunkGenerator generator) {
        super(name, storage, generator);
    }

    /** The storage of a new instance, which has this map's chunks as they are now. */
    public MapStorage openInstance() {
        TemplateSnapshot snapshot =
                new TemplateSnapshot(storedName(), shared().saver().uncommittedChunksOf(storedName()));
        snapshots.add(snapshot);
        return new InstanceStorage(
                storedName(), shared(), generator(), snapshot, null, () -> snapshots.remove(snapshot));
    }

    /**
     * Starts to copy this map's stored chunks for its instances. What is written from now on is committed after that.
     */
    public void detachInstances() {
        if (!snapshots.isEmpty()) {
            TemplateCopy copy = new TemplateCopy(storedName(), List.copyOf(snapshots), shared());
            snapshots.clear();
            copies.add(copy);
            copy.start();
        }
    }

    @Override
    public boolean isDetaching() {
        return !copies.stream().allMatch(TemplateCopy::isDone);
    }

    @Override
    public boolean isInstance() {
        return false;
    }

    @Override
    void keep(Write made) {
        if (isClosed()) {
            return;
        }

        if (made instanceof Write.LevelRewrite) {
            detachInstances();
        }
        shared().saver().write(made);
    }

    @Override
    public void writeChunk(ChunkPos pos, PackedChunk before, PackedChunk after) {
        snapshots.forEach(snapshot -> snapshot.preserve(pos, before));
        super.writeChunk(pos, before, after);
    }

    @Override
    public void retry() {
        copies.removeIf(TemplateCopy::isDone);
        copies.forEach(TemplateCopy::start);
    }

    @Override
    public void finish(WorldStore store) {
        copies.removeIf(TemplateCopy::isDone);
        copies.forEach(copy -> copy.finish(store));
    }

    @Override
    public void close() {
        super.close();
        // Nothing tries a copy again from now on, so one that is left would hold back every commit.
        copies.forEach(TemplateCopy::cancel);
    }

    @Override
    Function<WorldStore, @Nullable PackedChunk> writtenChunk(ChunkPos pos) {
        Object key = Write.Tiles.keyOf(storedName(), pos);
        Saver saver = shared().saver();
        UnsavedChunk unsaved =
                new UnsavedChunk(storedName(), pos, saver.uncommitted(key), saver.uncommittedRewritesAfter(key));
        return store -> unsaved.applyTo(() -> StoreOutage.detect(store, () -> store.chunk(storedName(), pos)));
    }

    @Override
    Function<WorldStore, @Nullable PackedMemory> memory(String player, ChunkPos pos) {
        Write unsaved = shared().saver().uncommitted(Write.Memory.keyOf(player, storedName(), pos));
        return store ->
                unsaved instanceof Write.Memory memory ? memory.content() : store.memory(player, storedName(), pos);
    }
}
