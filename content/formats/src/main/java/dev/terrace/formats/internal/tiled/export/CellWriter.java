package dev.terrace.formats.internal.tiled.export;

import static java.util.Objects.requireNonNull;

import dev.terrace.formats.internal.cells.SourceGrid;
import dev.terrace.formats.internal.tiled.tiles.GidTable;
import dev.terrace.world.space.ChunkPos;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes the cells of a tile layer as CSV, in the chunks that Tiled itself would save. */
final class CellWriter {
    static final int SIDE_CELLS = 16;
    private static final int NUMBER_MASK = (1 << GidTable.FLIPS_SHIFT) - 1;

    private final XmlWriter xml;
    private final int[] gids;

    /** {@code gids} has the gid for each number in a grid. */
    CellWriter(XmlWriter xml, int[] gids) {
        this.xml = xml;
        this.gids = gids;
    }

    void write(@Nullable SourceGrid grid) {
        xml.element(new XmlTag("data").with("encoding", "csv"), () -> {
            if (grid != null) {
                grid.chunkPositions(0).stream()
                        .collect(Collectors.groupingBy(ChunkPos::y, TreeMap::new, Collectors.toList()))
                        .values()
                        .forEach(row -> writeRow(grid, row));
            }
        });
    }

    private void writeRow(SourceGrid grid, List<ChunkPos> row) {
        for (int top = 0; top < ChunkPos.SIDE_CELLS; top += SIDE_CELLS) {
            for (ChunkPos pos : row) {
                for (int left = 0; left < ChunkPos.SIDE_CELLS; left += SIDE_CELLS) {
                    writeChunk(requireNonNull(grid.chunk(pos.key())), pos.minCellX() + left, pos.minCellY() + top);
                }
            }
        }
    }

    private void writeChunk(int[] values, int minX, int minY) {
        StringBuilder text = new StringBuilder();
        int any = 0;
        for (int y = minY; y < minY + SIDE_CELLS; y++) {
            for (int x = minX; x < minX + SIDE_CELLS; x++) {
                int value = values[ChunkPos.cellIndex(x, y)];
                any |= value;
                text.append(Integer.toUnsignedLong(gids[value & NUMBER_MASK] | (value & ~NUMBER_MASK)))
                        .append(',');
            }
            text.append('\n');
        }
        if (any != 0) {
            text.deleteCharAt(text.length() - 2);
            xml.element(
                    new XmlTag("chunk")
                            .with("x", minX)
                            .with("y", minY)
                            .with("width", SIDE_CELLS)
                            .with("height", SIDE_CELLS),
                    () -> xml.lines(text));
        }
    }
}
