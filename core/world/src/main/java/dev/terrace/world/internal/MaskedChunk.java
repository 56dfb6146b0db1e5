package dev.terrace.world.internal;

import dev.terrace.world.chunk.CellChange;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.chunk.ChunkLayer;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TileStack;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The tiles of one chunk inside a mask, and those of another outside it. It stands for a copy that is made only if
 * somebody needs it whole.
 */
public record MaskedChunk(Chunk inside, CellMask mask, Chunk outside) {
    public static final MaskedChunk EMPTY = of(Chunk.EMPTY);

    /** Layer ids use the whole range of an int. */
    private static final long NO_LAYER = Long.MAX_VALUE;

    public static MaskedChunk of(Chunk whole) {
        return new MaskedChunk(whole, CellMask.ALL, Chunk.EMPTY);
    }

    public boolean hasTile(int cell) {
        return (mask.contains(cell) ? inside : outside)
                .layers().stream().anyMatch(layer -> !layer.get(cell).isEmpty());
    }

    public Chunk toChunk() {
        if (mask.equals(CellMask.ALL)) {
            return inside;
        }
        if (mask.isEmpty()) {
            return outside;
        }
        List<ChunkLayer> layers = new ArrayList<>();
        for (long id = layerAfter(-1); id != NO_LAYER; id = layerAfter(id)) {
            layers.add(ChunkLayer.of((int) id, layer((int) id)::get));
        }
        return new Chunk(layers);
    }

    public boolean hasSameTilesAs(MaskedChunk other) {
        return changesTo(other, 1).isEmpty();
    }

    /**
     * The cells whose tiles differ in another, by layer and then by cell. In a layer that both take from the same
     * chunks, only the cells where the masks differ are looked at.
     */
    public List<CellChange> changesTo(MaskedChunk target) {
        return changesTo(target, Integer.MAX_VALUE);
    }

    private List<CellChange> changesTo(MaskedChunk target, int maxCount) {
        List<CellChange> changes = new ArrayList<>();
        for (long id = -1; (id = Math.min(layerAfter(id), target.layerAfter(id))) != NO_LAYER; ) {
            MaskedLayer before = layer((int) id);
            MaskedLayer after = target.layer((int) id);
            boolean sameParts = before.hasSamePartsAs(after);
            for (int row = 0; row < ChunkPos.SIDE_CELLS; row++) {
                for (int bits = sameParts ? mask.row(row) ^ target.mask.row(row) : -1; bits != 0; bits &= bits - 1) {
                    int cell = row << ChunkPos.SHIFT | Integer.numberOfTrailingZeros(bits);
                    TileStack stack = after.get(cell);
                    if (!stack.equals(before.get(cell))) {
                        changes.add(new CellChange((int) id, cell, stack));
                        if (changes.size() == maxCount) {
                            return changes;
                        }
                    }
                }
            }
        }
        return changes;
    }

    private MaskedLayer layer(int id) {
        return new MaskedLayer(inside.layer(id), mask, outside.layer(id));
    }

    private long layerAfter(long id) {
        return Math.min(layerAfter(id, inside.layers()), layerAfter(id, outside.layers()));
    }

    private static long layerAfter(long id, List<ChunkLayer> ascending) {
        for (int i = 0; i < ascending.size(); i++) {
            if (ascending.get(i).id() > id) {
                return ascending.get(i).id();
            }
        }
        return NO_LAYER;
    }

    private record MaskedLayer(
            @Nullable ChunkLayer inside,
            CellMask mask,
            @Nullable ChunkLayer outside) {
        TileStack get(int cell) {
            ChunkLayer layer = mask.contains(cell) ? inside : outside;
            return layer == null ? TileStack.EMPTY : layer.get(cell);
        }

        @SuppressWarnings("ReferenceEquality") // Versions of a chunk share their untouched layers.
        boolean hasSamePartsAs(MaskedLayer other) {
            return inside == other.inside && outside == other.outside;
        }
    }
}
