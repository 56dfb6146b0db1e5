package dev.terrace.editor.internal.edit;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TileStack;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/** Splits a long list into batches that each fit the server's limits for one edit. */
final class EditBatches {
    /**
     * Upper bounds for estimating the size of an edit: this for an address or a tile without its name, and the next for
     * each character of a name.
     */
    private static final int FIXED_BYTES = 32;

    private static final int CHAR_BYTES = 3;

    private EditBatches() {}

    static List<List<Edit.Swap>> ofCells(List<Edit.Swap> swaps) {
        List<List<Edit.Swap>> batches = new ArrayList<>();
        Map<ChunkPos, List<Edit.Swap>> byChunk = swaps.stream()
                .collect(Collectors.groupingBy(
                        swap -> swap.cell().pos().chunk(), LinkedHashMap::new, Collectors.toList()));
        List<List<Edit.Swap>> chunks = List.copyOf(byChunk.values());
        for (int from = 0; from < chunks.size(); from += Protocol.MAX_CHUNKS_PER_EDIT) {
            List<Edit.Swap> cells =
                    chunks.subList(from, Math.min(chunks.size(), from + Protocol.MAX_CHUNKS_PER_EDIT)).stream()
                            .flatMap(List::stream)
                            .toList();
            batches.addAll(
                    bySize(cells, swap -> FIXED_BYTES + bytesOf(swap.cell().stack()) + bytesOf(swap.expected())));
        }
        return batches;
    }

    private static <T> List<List<T>> bySize(List<T> items, ToIntFunction<T> sizeBytes) {
        List<List<T>> batches = new ArrayList<>();
        int from = 0;
        int bytes = 0;
        for (int i = 0; i < items.size(); i++) {
            int next = sizeBytes.applyAsInt(items.get(i));
            if (i > from
                    && (bytes + next > Protocol.MAX_EDIT_BYTES - FIXED_BYTES
                            || i - from == WorldLimits.MAX_CELLS_PER_EDIT)) {
                batches.add(items.subList(from, i));
                from = i;
                bytes = 0;
            }
            bytes += next;
        }
        if (from < items.size()) {
            batches.add(items.subList(from, items.size()));
        }
        return batches;
    }

    private static int bytesOf(TileStack stack) {
        return stack.tiles().stream()
                .mapToInt(tile -> FIXED_BYTES + CHAR_BYTES * tile.type().length())
                .sum();
    }
}
