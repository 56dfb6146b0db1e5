package dev.terrace.world.internal;

import dev.terrace.world.WorldLimits;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.chunk.ChunkLayer;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Layout;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.TileTypes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The flags and lights that the tiles of one chunk give its cells. They are worked out once for each version of the
 * chunk, and are immutable.
 */
public final class ChunkTraits {
    /** A cell whose tiles give light. {@code cell} is its row-by-row index in the chunk. */
    public record Light(int cell, int radiusCells) {}

    private static final int RADIUS_SHIFT = 24;
    private static final int FLAGS_MASK = (1 << RADIUS_SHIFT) - 1;

    private final int[] flags = new int[ChunkPos.CELLS];
    private final int[] opaqueRows = new int[ChunkPos.SIDE_CELLS];
    private final List<Light> lights;

    public ChunkTraits(ChunkPos pos, Chunk chunk, Level level, TileTypes types) {
        byte[] radii = new byte[ChunkPos.CELLS];
        for (ChunkLayer tiles : chunk.layers()) {
            Layer layer = level.layer(tiles.id());
            if (layer != null) {
                add(tiles, layer, level.grid().layout(), types, radii);
            }
        }
        int insideFlags = insideFlags(level, types);
        List<Light> found = new ArrayList<>();
        for (int cell = 0; cell < ChunkPos.CELLS; cell++) {
            int x = pos.minCellX() + cell % ChunkPos.SIDE_CELLS;
            int y = pos.minCellY() + cell / ChunkPos.SIDE_CELLS;
            if (!isInside(level.extent(), x, y, flags[cell])) {
                flags[cell] = 0;
                continue;
            }
            setFlags(cell, flags[cell] | insideFlags);
            if (radii[cell] > 0) {
                found.add(new Light(cell, radii[cell]));
            }
        }
        lights = List.copyOf(found);
    }

    /** The inverse of {@link #toBytes}. */
    public ChunkTraits(byte[] bytes) {
        Bytes.Reader in = new Bytes.Reader(bytes);
        for (int cell = 0; cell < ChunkPos.CELLS; cell++) {
            setFlags(cell, in.varint());
        }
        List<Light> found = new ArrayList<>();
        while (!in.atEnd()) {
            found.add(new Light(in.varint(), in.u8()));
        }
        lights = List.copyOf(found);
    }

    /** The {@link CellFlags} of a single cell, without the work for the rest of its chunk. */
    public static int flagsOf(CellPos at, Chunk chunk, Level level, TileTypes types) {
        int cell = ChunkPos.cellIndex(at.x(), at.y());
        int result = 0;
        for (Layer layer : level.layers()) {
            result |= FLAGS_MASK
                    & flagsAndRadius(
                            chunk.get(layer.id(), cell), layer, level.grid().layout(), types);
        }
        return isInside(level.extent(), at.x(), at.y(), result) ? result | insideFlags(level, types) : 0;
    }

    public byte[] toBytes() {
        Bytes.Writer out = new Bytes.Writer(Short.BYTES * ChunkPos.CELLS);
        for (int cell : flags) {
            out.varint(cell);
        }
        for (Light light : lights) {
            out.varint(light.cell());
            out.u8(light.radiusCells());
        }
        return out.toArray();
    }

    /** The {@link CellFlags} of the cell with this row-by-row index. */
    public int flags(int cell) {
        return flags[cell];
    }

    /** One row's opacity: bit x is set if the cell x from the chunk's left edge is opaque. */
    public int opaqueRow(int row) {
        return opaqueRows[row];
    }

    public List<Light> lights() {
        return lights;
    }

    private void setFlags(int cell, int value) {
        flags[cell] = value;
        if ((value & CellFlags.OPAQUE) != 0) {
            opaqueRows[cell >> ChunkPos.SHIFT] |= 1 << (cell % ChunkPos.SIDE_CELLS);
        }
    }

    private void add(ChunkLayer tiles, Layer layer, Layout layout, TileTypes types, byte[] radii) {
        int[] byPalette = new int[tiles.palette().size()];
        Arrays.setAll(byPalette, index -> flagsAndRadius(tiles.palette().get(index), layer, layout, types));
        for (int cell = 0; cell < ChunkPos.CELLS; cell++) {
            int entry = byPalette[tiles.paletteIndex(cell)];
            flags[cell] |= entry & FLAGS_MASK;
            radii[cell] = (byte) Math.max(radii[cell], entry >> RADIUS_SHIFT);
        }
    }

    private static int flagsAndRadius(TileStack stack, Layer layer, Layout layout, TileTypes types) {
        if (stack.isEmpty()) {
            return 0;
        }
        if (layer.solid()) {
            return CellFlags.INSIDE | CellFlags.SOLID;
        }
        int result = CellFlags.INSIDE;
        int radiusCells = 0;
        for (Tile tile : stack.tiles()) {
            TileType type = types.find(tile.type());
            if (type != null) {
                result |= CellFlags.of(type.traits(), EdgeFlags.flipsOnGrid(tile.flips(), layout));
                radiusCells = Math.max(radiusCells, type.traits().lightRadiusCells());
            }
        }
        return result | radiusCells << RADIUS_SHIFT;
    }

    private static int insideFlags(Level level, TileTypes types) {
        TileType fill = level.fill() == null ? null : types.find(level.fill().type());
        return CellFlags.INSIDE | (fill == null ? 0 : CellFlags.of(fill.traits()));
    }

    private static boolean isInside(Extent extent, int x, int y, int tileFlags) {
        if (Math.min(x, y) < -WorldLimits.MAX_COORDINATE_CELLS) {
            return false;
        }
        if (extent instanceof Extent.Bounded bounded) {
            return bounded.box().contains(x, y);
        }
        return extent instanceof Extent.Unbounded || (tileFlags & CellFlags.INSIDE) != 0;
    }
}
