package dev.terrace.sim.internal.cells;

import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.ChunkPos;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Indexes objects by the chunks that they touch. */
final class ObjectChunkIndex {
    /** An object that covers more chunks than this goes in a separate list, so that it cannot fill the memory. */
    private static final int MAX_CHUNKS_PER_OBJECT = 64;

    private static final Comparator<IndexedObject> BY_ID = Comparator.comparingInt(IndexedObject::id);

    private final Long2ObjectOpenHashMap<List<IndexedObject>> byChunk = new Long2ObjectOpenHashMap<>();
    private final List<IndexedObject> huge = new ArrayList<>();

    /** For each chunk, the version at which an object in it last came or went. */
    private final Long2LongOpenHashMap versions = new Long2LongOpenHashMap();

    private long hugeVersion;
    private long version;

    boolean isEmpty() {
        return byChunk.isEmpty() && huge.isEmpty();
    }

    void add(IndexedObject indexed) {
        noteChange(indexed);
        if (isHuge(indexed)) {
            huge.add(indexed);
            return;
        }
        chunksOf(indexed).forEachKey(key -> {
            List<IndexedObject> here = byChunk.computeIfAbsent(key, unused -> new ArrayList<>());
            here.add(-Collections.binarySearch(here, indexed, BY_ID) - 1, indexed);
        });
    }

    void remove(IndexedObject indexed) {
        noteChange(indexed);
        if (isHuge(indexed)) {
            huge.removeIf(other -> other.id() == indexed.id());
            return;
        }
        chunksOf(indexed).forEachKey(key -> {
            List<IndexedObject> here = byChunk.get(key);
            here.remove(Collections.binarySearch(here, indexed, BY_ID));
            if (here.isEmpty()) {
                byChunk.remove(key);
            }
        });
    }

    /** The objects that touch a chunk, in ascending order of id. The caller must neither change nor keep the list. */
    List<IndexedObject> in(long chunkKey) {
        List<IndexedObject> ordinary = byChunk.getOrDefault(chunkKey, List.of());
        if (huge.isEmpty()) {
            return ordinary;
        }
        List<IndexedObject> all = new ArrayList<>(ordinary);
        CellBox cells = ChunkRange.cellsOf(chunkKey);
        for (IndexedObject indexed : huge) {
            if (indexed.z() == ChunkPos.zOf(chunkKey) && indexed.cells().intersects(cells)) {
                all.add(indexed);
            }
        }
        all.sort(BY_ID);
        return all;
    }

    /** A counter that grows with each change. */
    long version() {
        return version;
    }

    /** The {@link #version} of the last change that may have touched a chunk. */
    long versionOf(long chunkKey) {
        return Math.max(hugeVersion, versions.get(chunkKey));
    }

    private void noteChange(IndexedObject indexed) {
        version++;
        if (isHuge(indexed)) {
            hugeVersion = version;
        } else {
            chunksOf(indexed).forEachKey(key -> versions.put(key, version));
        }
    }

    private static boolean isHuge(IndexedObject indexed) {
        return chunksOf(indexed).chunksPerLevel() > MAX_CHUNKS_PER_OBJECT;
    }

    private static ChunkRange chunksOf(IndexedObject indexed) {
        return ChunkRange.around(indexed.cells(), 0, indexed.z(), indexed.z());
    }
}
