package dev.terrace.world.internal;

import dev.terrace.world.chunk.CellChange;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.space.ChunkPos;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns edits into changes to chunks. */
public final class Edits {
    private Edits() {}

    /** The cells grouped by chunk, both in their given order. */
    public static Map<ChunkPos, List<CellChange>> byChunk(List<Edit.Cell> cells) {
        Map<ChunkPos, List<CellChange>> result = new LinkedHashMap<>();
        for (Edit.Cell cell : cells) {
            result.computeIfAbsent(cell.pos().chunk(), pos -> new ArrayList<>())
                    .add(new CellChange(cell.layerId(), cell.pos().indexInChunk(), cell.stack()));
        }
        return result;
    }
}
