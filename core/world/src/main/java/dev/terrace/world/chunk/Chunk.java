package dev.terrace.world.chunk;

import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TileStack;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The tiles of 32 x 32 cells, in all layers. A chunk does not include its address, so a cache holds equal chunks only
 * once.
 *
 * @param layers the layers that hold a tile here, by ascending id; the level decides the order in which they are drawn
 */
public record Chunk(List<ChunkLayer> layers) {
    public static final Chunk EMPTY = new Chunk(List.of());

    public Chunk {
        layers = layers.stream()
                .filter(layer -> !layer.isEmpty())
                .sorted(Comparator.comparingInt(ChunkLayer::id))
                .toList();
        WorldLimits.checkRange("the number of layers", layers.size(), 0, WorldLimits.MAX_LAYERS_PER_LEVEL);
        for (int i = 1; i < layers.size(); i++) {
            if (layers.get(i).id() == layers.get(i - 1).id()) {
                throw new TerraceException("a chunk has layer " + layers.get(i).id() + " twice");
            }
        }
    }

    public boolean isEmpty() {
        return layers.isEmpty();
    }

    /** The layer with this id, or null if it holds no tile here. */
    public @Nullable ChunkLayer layer(int id) {
        for (int i = 0; i < layers.size(); i++) {
            if (layers.get(i).id() == id) {
                return layers.get(i);
            }
        }
        return null;
    }

    public TileStack get(int layerId, int cell) {
        ChunkLayer layer = layer(layerId);
        return layer == null ? TileStack.EMPTY : layer.get(cell);
    }

    /** A copy with the changes applied in order. Untouched layers are shared. */
    public Chunk with(List<CellChange> changes) {
        Map<Integer, TileStack[]> touched = new HashMap<>();
        for (CellChange change : changes) {
            touched.computeIfAbsent(change.layerId(), this::cellsOf)[change.cell()] = change.stack();
        }
        List<ChunkLayer> result = new ArrayList<>(layers);
        result.removeIf(layer -> touched.containsKey(layer.id()));
        touched.forEach((id, cells) -> result.add(ChunkLayer.of(id, cell -> cells[cell])));
        return new Chunk(result);
    }

    public Chunk withoutLayer(int id) {
        return new Chunk(layers.stream().filter(layer -> layer.id() != id).toList());
    }

    /** The names of the tile types in it, in the order of first use. */
    public Set<String> typeNames() {
        Set<String> names = new LinkedHashSet<>();
        for (ChunkLayer layer : layers) {
            for (TileStack stack : layer.palette()) {
                stack.tiles().forEach(tile -> names.add(tile.type()));
            }
        }
        return names;
    }

    private TileStack[] cellsOf(int layerId) {
        TileStack[] cells = new TileStack[ChunkPos.CELLS];
        ChunkLayer layer = layer(layerId);
        Arrays.setAll(cells, cell -> layer == null ? TileStack.EMPTY : layer.get(cell));
        return cells;
    }
}
