package dev.terrace.sim.internal.cells;

import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.ChunkTraits;
import dev.terrace.world.internal.EdgeFlags;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.ChunkPos;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A chunk's traits together with the doors and lights that stand in it. */
final class LoadedChunk {
    final ChunkTraits traits;
    final boolean hasEdges;
    final int[] opaqueRows = new int[ChunkPos.SIDE_CELLS];
    final int[] closedRows = new int[ChunkPos.SIDE_CELLS];
    final List<LightSource> lights = new ArrayList<>();

    /** The version of {@link LoadedCells} at which its opacity last changed. */
    long opacityVersion;

    /** The version of {@link LoadedCells} at which its opacity, boundaries or lights last changed. */
    long opticsVersion;

    private final int[] doorRows = new int[ChunkPos.SIDE_CELLS];

    LoadedChunk(long key, ChunkTraits traits, List<IndexedObject> objects) {
        this.traits = traits;
        hasEdges = IntStream.range(0, ChunkPos.CELLS).anyMatch(cell -> (traits.flags(cell) & EdgeFlags.ALL) != 0);
        CellBox box = ChunkRange.cellsOf(key);
        Arrays.setAll(opaqueRows, traits::opaqueRow);
        for (ChunkTraits.Light light : traits.lights()) {
            int x = box.minX() + light.cell() % ChunkPos.SIDE_CELLS;
            int y = box.minY() + light.cell() / ChunkPos.SIDE_CELLS;
            lights.add(new LightSource(x, y, ChunkPos.zOf(key), light.radiusCells()));
        }
        for (IndexedObject indexed : objects) {
            if (indexed.isClosedDoor()) {
                addDoor(
                        ChunkRange.overlap(indexed.cells(), box),
                        indexed.object().visible());
            } else if (indexed.object().visible() && indexed.object().role() instanceof Role.Light light) {
                addLight(indexed, light, box);
            }
        }
        for (int cell = 0; cell < ChunkPos.CELLS; cell++) {
            if (CellFlags.closesBoundary(flags(cell))) {
                closedRows[cell >> ChunkPos.SHIFT] |= 1 << (cell % ChunkPos.SIDE_CELLS);
            }
        }
    }

    int flags(int cell) {
        int row = cell >> ChunkPos.SHIFT;
        int column = cell & (ChunkPos.SIDE_CELLS - 1);
        return traits.flags(cell)
                | (doorRows[row] >>> column & 1) * CellFlags.SOLID
                | (opaqueRows[row] >>> column & 1) * CellFlags.OPAQUE;
    }

    /** Marks the cells of a closed door. A hidden door does not block sight, because its shadow would give it away. */
    private void addDoor(CellBox cells, boolean visible) {
        int bits = (int) ((1L << cells.widthCells()) - 1) << (cells.minX() & (ChunkPos.SIDE_CELLS - 1));
        for (int y = cells.minY(); y <= cells.maxY(); y++) {
            doorRows[y & (ChunkPos.SIDE_CELLS - 1)] |= bits;
            opaqueRows[y & (ChunkPos.SIDE_CELLS - 1)] |= visible ? bits : 0;
        }
    }

    private void addLight(IndexedObject indexed, Role.Light light, CellBox box) {
        int x = (indexed.cells().minX() + indexed.cells().maxX()) >> 1;
        int y = (indexed.cells().minY() + indexed.cells().maxY()) >> 1;
        if (box.contains(x, y)) {
            lights.add(new LightSource(x, y, indexed.z(), light.radiusCells()));
        }
    }
}
