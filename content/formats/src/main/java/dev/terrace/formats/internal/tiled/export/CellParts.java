package dev.terrace.formats.internal.tiled.export;

import dev.terrace.formats.internal.cells.CellStore;
import dev.terrace.formats.internal.cells.SourceGrid;
import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.formats.internal.tiled.tiles.GidTable;
import dev.terrace.world.chunk.ChunkLayer;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * A map's cells as Tiled can hold them, with one tile in a cell and one offset and opacity for a layer. A layer with
 * stacks, or with moved or faded tiles, is split into parts.
 */
final class CellParts {
    /** What the tiles of one part share. {@code height} counts the tiles under them in their cells. */
    record Part(int height, int offsetXPx, int offsetYPx, int alpha) {
        static final Part PLAIN = new Part(0, 0, 0, Tile.FULL_ALPHA);

        private static final Comparator<Part> ORDER = Comparator.comparingInt(Part::height)
                .thenComparing(part -> !part.equals(PLAIN))
                .thenComparingInt(Part::offsetYPx)
                .thenComparingInt(Part::offsetXPx)
                .thenComparingInt(Part::alpha);
    }

    private record LayerKey(int z, int layerId) {}

    private record Entry(SourceGrid grid, int value) {}

    private final CellStore store;
    private int minY = Integer.MAX_VALUE;
    private int maxY = Integer.MIN_VALUE;
    private final Map<LayerKey, NavigableMap<Part, SourceGrid>> layers = new HashMap<>();
    private final Map<String, Integer> numbers = new LinkedHashMap<>();

    CellParts(MapSource map, List<Level> levels, CellStore store, ReportNotes omitted) {
        this.store = store;
        for (Level level : levels) {
            for (ChunkPos pos : map.chunkPositions(level.z())) {
                for (ChunkLayer tiles : map.chunk(pos).layers()) {
                    if (level.layer(tiles.id()) == null) {
                        omitted.add("tiles in layers that their level no longer has");
                    } else {
                        add(pos, tiles);
                    }
                }
            }
        }
    }

    /**
     * The names of the placed types. A cell's value is an index into this list, counted from 1, combined with the flip
     * bits of a gid.
     */
    List<String> typeNames() {
        return List.copyOf(numbers.keySet());
    }

    /**
     * The sum of the y of the top edge of Tiled's highest chunk and the y of the bottom edge of its lowest, or 0 if
     * there are no tiles.
     */
    long topPlusBottom() {
        int last = CellWriter.SIDE_CELLS - 1;
        return minY > maxY ? 0 : (minY & ~last) + (maxY | last) + 1L;
    }

    /** A layer's parts, lowest first. Unless there are none, the first is the plain one. */
    NavigableMap<Part, SourceGrid> of(int z, int layerId) {
        return layers.getOrDefault(new LayerKey(z, layerId), Collections.emptyNavigableMap());
    }

    private void add(ChunkPos pos, ChunkLayer tiles) {
        NavigableMap<Part, SourceGrid> parts =
                layers.computeIfAbsent(new LayerKey(pos.z(), tiles.id()), unused -> new TreeMap<>(Part.ORDER));
        parts.computeIfAbsent(Part.PLAIN, unused -> store.newGrid());
        List<List<Entry>> palette =
                tiles.palette().stream().map(stack -> entriesOf(stack, parts)).toList();
        for (int cell = 0; cell < ChunkPos.CELLS; cell++) {
            for (Entry entry : palette.get(tiles.paletteIndex(cell))) {
                int y = pos.minCellY() + cell / ChunkPos.SIDE_CELLS;
                entry.grid().set(pos.minCellX() + cell % ChunkPos.SIDE_CELLS, y, entry.value());
                minY = Math.min(minY, y);
                maxY = Math.max(maxY, y);
            }
        }
    }

    private List<Entry> entriesOf(TileStack stack, Map<Part, SourceGrid> parts) {
        List<Entry> entries = new ArrayList<>();
        for (Tile tile : stack.tiles()) {
            SourceGrid grid = parts.computeIfAbsent(
                    new Part(entries.size(), tile.offsetXPx(), tile.offsetYPx(), tile.alpha()),
                    unused -> store.newGrid());
            int number = numbers.computeIfAbsent(tile.type(), unused -> numbers.size() + 1);
            entries.add(new Entry(grid, number | tile.flips() << GidTable.FLIPS_SHIFT));
        }
        return entries;
    }
}
