package dev.terrace.client.internal.terrain;

import dev.terrace.client.internal.net.MemoryBudget;
import dev.terrace.client.internal.net.MemoryCharges;
import dev.terrace.protocol.internal.codec.WallCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.wall.WallCell;
import dev.terrace.world.internal.wall.WallCells;
import dev.terrace.world.internal.wall.WallGrid;
import dev.terrace.world.map.Level;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMaps;
import java.util.Collection;
import java.util.Collections;
import java.util.List;

/** The wall cells that have arrived. They stay until the player leaves the map. Frame thread only. */
public final class KnownWalls {
    private record OfLevel(WallGrid grid, Long2ObjectLinkedOpenHashMap<WallCell> cells) {}

    private static final int VERTEX_BYTES = 16;

    private static final WallCells NONE =
            WallCells.of(new WallGrid(WallGrid.LEAST_AUTOMATIC_SIDE_UNITS), Long2ObjectMaps.emptyMap());

    private final Int2ObjectOpenHashMap<OfLevel> levels = new Int2ObjectOpenHashMap<>();
    private final MemoryCharges<Integer> byLevel;
    private long version;

    KnownWalls(MemoryBudget budget) {
        byLevel = new MemoryCharges<>(budget, "walls");
    }

    /** A level's cells that hold a wall, in the order of arrival. A changed one is a new instance. */
    public Collection<WallCell> cells(int z) {
        OfLevel level = levels.get(z);
        return level == null
                ? List.of()
                : Collections.unmodifiableCollection(level.cells().values());
    }

    /** A level's walls, for questions of geometry. */
    public WallCells on(int z) {
        OfLevel level = levels.get(z);
        return level == null ? NONE : WallCells.of(level.grid(), level.cells());
    }

    /** Grows whenever a cell is added, replaced or removed. */
    public long version() {
        return version;
    }

    void define(Level level) {
        WallGrid grid = WallGrid.of(level);
        OfLevel old = levels.get(level.z());
        if (old == null || !old.grid().equals(grid)) {
            removeLevel(level.z());
            levels.put(level.z(), new OfLevel(grid, new Long2ObjectLinkedOpenHashMap<>()));
        }
    }

    void removeLevel(int z) {
        byLevel.remove(z);
        levels.remove(z);
        version++;
    }

    void read(Wire.WallCell wire) {
        OfLevel level = levels.get(wire.getAt().getZ());
        if (level == null) {
            throw new TerraceException("a wall cell came before its level");
        }
        WallCell cell = WallCodec.decode(wire, level.grid());
        WallCell old = cell.isEmpty()
                ? level.cells().remove(cell.key())
                : level.cells().put(cell.key(), cell);
        byLevel.add(wire.getAt().getZ(), bytesOf(cell) - (old == null ? 0 : bytesOf(old)));

        version++;
    }

    void clear() {
        levels.clear();
        byLevel.clear();
        version++;
    }

    private static long bytesOf(WallCell cell) {
        return cell.polygons().stream()
                .mapToLong(polygon -> MemoryBudget.OVERHEAD_BYTES + (long) VERTEX_BYTES * polygon.size())
                .sum();
    }
}
