package dev.terrace.server.internal.storage;

import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.space.ChunkPos;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The chunks of a template as they were when an instance of it opened. The tick thread changes it, and workers read it.
 *
 * <p>Opening an instance copies nothing: a chunk is read from the template's rows in the store. Before the template edits
 * a chunk, it gives the old version to {@link #preserve}. Before it changes chunks that it has not read, as an import does,
 * a {@link TemplateCopy} gives all of them to {@link #detach}. Both happen before the change is committed, so a reader
 * that looks here again after it has read the store cannot miss them.
 */
final class TemplateSnapshot {
    private final String template;
    private final WriteGroup unsavedAtOpening;
    private final Map<ChunkPos, PackedChunk> preserved = new ConcurrentHashMap<>();
    private volatile @Nullable Function<ChunkPos, @Nullable PackedChunk> copy;

    TemplateSnapshot(String template, WriteGroup unsavedAtOpening) {
        this.template = template;
        this.unsavedAtOpening = unsavedAtOpening;
    }

    void preserve(ChunkPos pos, PackedChunk beforeEdit) {
        preserved.putIfAbsent(pos, beforeEdit);
    }

    /** Reads from a copy of the template's rows from now on, and no longer from the store. */
    void detach(Function<ChunkPos, @Nullable PackedChunk> rows) {
        copy = rows;
    }

    /** The chunk, or null if the template had none there. */
    @Nullable
    PackedChunk read(WorldStore store, ChunkPos pos) {
        PackedChunk kept = preserved.get(pos);
        if (kept != null) {
            return kept;
        }
        Object key = Write.Tiles.keyOf(template, pos);
        PackedChunk chunk = new UnsavedChunk(
                        template, pos, unsavedAtOpening.find(key), unsavedAtOpening.rewritesAfter(key))
                .applyTo(() -> readRow(store, pos));
        return preserved.getOrDefault(pos, chunk);
    }

    private @Nullable PackedChunk readRow(WorldStore store, ChunkPos pos) {
        PackedChunk stored = copy == null ? StoreOutage.detect(store, () -> store.chunk(template, pos)) : null;
        Function<ChunkPos, @Nullable PackedChunk> rows = copy;
        return rows == null ? stored : rows.apply(pos);
    }
}
