package dev.terrace.sim.internal.cells;

import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.ChunkPos;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Objects by the chunks that they touch. */
final class ObjectGrid {
    /** An object over more chunks than this is kept apart, or a huge trigger would fill the memory. */
    private static final int MAX_CHUNKS_PER_OBJECT = 64;

    private static final Comparator<Sited> BY_ID = Comparator.comparingInt(Sited::id);

    private final Long2ObjectOpenHashMap<List<Sited>> byChunk = new Long2ObjectOpenHashMap<>();
    private final List<Sited> huge = new ArrayList<>();

    void add(Sited sited) {
        if (isHuge(sited)) {
            huge.add(sited);
            return;
        }
        chunksOf(sited).forEachKey(key -> {
            List<Sited> here = byChunk.computeIfAbsent(key, unused -> new ArrayList<>());
            here.add(-Collections.binarySearch(here, sited, BY_ID) - 1, sited);
        });
    }

    void remove(Sited sited) {
        if (isHuge(sited)) {
            huge.removeIf(other -> other.id() == sited.id());
            return;
        }
        chunksOf(sited).forEachKey(key -> {
            List<Sited> here = byChunk.get(key);
            here.remove(Collections.binarySearch(here, sited, BY_ID));
            if (here.isEmpty()) {
                byChunk.remove(key);
            }
        });
    }

    /** Those that touch a chunk, by id. The caller must neither change nor keep the list. */
    List<Sited> in(long chunkKey) {
        List<Sited> ordinary = byChunk.getOrDefault(chunkKey, List.of());
        if (huge.isEmpty()) {
            return ordinary;
        }
        List<Sited> all = new ArrayList<>(ordinary);
        CellBox cells = ChunkRange.cellsOf(chunkKey);
        for (Sited sited : huge) {
            if (sited.z() == ChunkPos.zOf(chunkKey) && sited.cells().intersects(cells)) {
                all.add(sited);
            }
        }
        all.sort(BY_ID);
        return all;
    }

    private static boolean isHuge(Sited sited) {
        return chunksOf(sited).chunksPerLevel() > MAX_CHUNKS_PER_OBJECT;
    }

    private static ChunkRange chunksOf(Sited sited) {
        return ChunkRange.around(sited.cells(), 0, sited.z(), sited.z());
    }
}
