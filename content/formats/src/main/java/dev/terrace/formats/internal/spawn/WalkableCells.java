package dev.terrace.formats.internal.spawn;

import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.ChunkTraits;
import dev.terrace.world.internal.EdgeFlags;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Edges;
import dev.terrace.world.tile.TileTypes;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The cells of one level where a new player can stand, as one bit each. Only chunks that have some take memory. */
public final class WalkableCells {
    private static final int SIDE = ChunkPos.SIDE_CELLS;

    private static final int FILL_SEARCH_CHUNKS = 64;

    /** An area with an exit is preferred to one without that is up to this many times as large. */
    private static final int EXIT_PREFERENCE = 10;

    private final int z;
    private final Long2IntOpenHashMap firstRows = new Long2IntOpenHashMap();
    private final List<ChunkPos> chunks = new ArrayList<>();
    private final IntArrayList rows = new IntArrayList();
    private final ClosedSides sides = new ClosedSides();

    /** The cells of closed doors, by row. One can walk through them, but not start there. */
    private final Int2IntOpenHashMap doors = new Int2IntOpenHashMap();

    private long solidCount;

    public WalkableCells(int z) {
        this.z = z;
        firstRows.defaultReturnValue(BitRows.NONE);
    }

    /**
     * Adds the walkable cells of a chunk, which must be added only once. The order matters: of equally large areas, the
     * one that begins in the earliest chunk is chosen.
     */
    public void add(ChunkPos pos, ChunkTraits traits) {
        int[] bits = new int[SIDE];
        int any = 0;
        for (int cell = 0; cell < ChunkPos.CELLS; cell++) {
            int bit = CellFlags.isWalkable(traits.flags(cell), CellFlags.LAND) ? 1 << (cell % SIDE) : 0;
            bits[cell / SIDE] |= bit;
            any |= bit;
            solidCount += (traits.flags(cell) & CellFlags.SOLID) == 0 ? 0 : 1;
            if (bit != 0 && (traits.flags(cell) & EdgeFlags.ALL) != 0) {
                sides.close(rows.size() + cell / SIDE, bit, EdgeFlags.toEdges(traits.flags(cell)));
            }
        }
        if (any != 0) {
            firstRows.put(pos.key(), rows.size());
            chunks.add(pos);
            rows.addElements(rows.size(), bits);
        }
    }

    /** Adds the fill of the chunks that hold no tile, near the top-left corner of a bounded level. */
    public void addFill(Level level, Set<ChunkPos> written, TileTypes types) {
        if (level.fill() == null || !(level.extent() instanceof Extent.Bounded bounded)) {
            return;
        }
        ChunkPos first = ChunkPos.containing(bounded.box().minX(), bounded.box().minY(), z);
        ChunkPos last = ChunkPos.containing(bounded.box().maxX(), bounded.box().maxY(), z);
        for (int y = first.y(); y <= Math.min(last.y(), first.y() + FILL_SEARCH_CHUNKS); y++) {
            for (int x = first.x(); x <= Math.min(last.x(), first.x() + FILL_SEARCH_CHUNKS); x++) {
                ChunkPos pos = new ChunkPos(x, y, z);
                if (!written.contains(pos)) {
                    add(pos, new ChunkTraits(pos, Chunk.EMPTY, level, types));
                }
            }
        }
    }

    /** Applies the level's walls and closed doors, after all its chunks. It refuses a wall that is past a limit. */
    public void addObjects(Level level, List<MapObject> objects) {
        WallIndex walls = WallIndex.of(level, objects);
        for (MapObject object : objects) {
            if (object.placement().z() != z) {
                continue;
            }
            if (object.role() instanceof Role.Door door && !door.open()) {
                forEachIn(object.placement().cells(), cell -> {
                    int row = rowOf(cell.x(), cell.y());
                    doors.put(row, doors.get(row) | bitOf(cell.x()));
                });
            } else if (object.role() instanceof Role.Wall) {
                forEachIn(object.placement().cells().grownBy(1), cell -> applyWalls(walls, cell));
            }
        }
    }

    private void applyWalls(WallIndex walls, CellPos cell) {
        Point middle = Point.centreOf(cell.x(), cell.y());
        int row = rowOf(cell.x(), cell.y());
        if (walls.covers(middle.x(), middle.y())) {
            rows.set(row, rows.getInt(row) & ~bitOf(cell.x()));
            return;
        }
        for (Direction side : List.of(Direction.E, Direction.S)) {
            Point next = middle.plus(Point.cornerOf(side.dx(), side.dy()));
            if (walls.meets(middle.x(), middle.y(), next.x(), next.y(), false)) {
                sides.close(row, bitOf(cell.x()), Edges.fence(side));
            }
        }
    }

    /** Visits the walkable cells of a box. */
    void forEachIn(CellBox box, Consumer<CellPos> visitor) {
        ChunkPos first = ChunkPos.containing(box.minX(), box.minY(), z);
        ChunkPos last = ChunkPos.containing(box.maxX(), box.maxY(), z);
        if ((last.x() - first.x() + 1L) * (last.y() - first.y() + 1L) > chunks.size()) {
            chunks.forEach(pos -> forEachIn(pos, box, visitor));
            return;
        }
        for (int y = first.y(); y <= last.y(); y++) {
            for (int x = first.x(); x <= last.x(); x++) {
                forEachIn(new ChunkPos(x, y, z), box, visitor);
            }
        }
    }

    private void forEachIn(ChunkPos pos, CellBox box, Consumer<CellPos> visitor) {
        for (int y = Math.max(box.minY(), pos.minCellY()); y <= Math.min(box.maxY(), pos.minCellY() + SIDE - 1); y++) {
            for (int x = Math.max(box.minX(), pos.minCellX());
                    x <= Math.min(box.maxX(), pos.minCellX() + SIDE - 1);
                    x++) {
                if (contains(x, y)) {
                    visitor.accept(new CellPos(x, y, z));
                }
            }
        }
    }

    List<ChunkPos> chunks() {
        return chunks;
    }

    long count() {
        return sizeOf(rows.toIntArray());
    }

    long solidCount() {
        return solidCount;
    }

    boolean contains(int x, int y) {
        int row = rowOf(x, y);
        return row != BitRows.NONE && (rows.getInt(row) & bitOf(x)) != 0;
    }

    /** Whether a cell is walkable and not in a closed door. */
    boolean isFree(int x, int y) {
        return contains(x, y) && (doors.get(rowOf(x, y)) & bitOf(x)) == 0;
    }

    /** The row that holds a cell, or {@link BitRows#NONE}. */
    int rowOf(int x, int y) {
        int first = firstRows.get(ChunkPos.keyContaining(x, y, z));
        return first == BitRows.NONE ? first : first + (y & (SIDE - 1));
    }

    static int bitOf(int x) {
        return 1 << (x & (SIDE - 1));
    }

    ConnectedAreas newFlood() {
        return new ConnectedAreas(new BitRows(chunks, firstRows), rows.toIntArray(), sides);
    }

    /** A cell well inside the main area, as {@link SpawnFinder#inMainArea} has it, or null if there is no area. */
    @Nullable
    CellPos middleOfMainArea(List<Placement> exits) {
        int[] free = rows.toIntArray();
        Arrays.setAll(free, row -> free[row] & ~doors.get(row));
        if (sizeOf(free) == 0) {
            return null;
        }
        BitRows layout = new BitRows(chunks, firstRows);
        int[] area = ConnectedAreas.largest(layout, free, sides);
        ConnectedAreas fromExits = new ConnectedAreas(layout, free, sides);
        exits.stream()
                .filter(exit -> exit.z() == z)
                .forEach(exit ->
                        forEachIn(exit.cells(), cell -> fromExits.flood(rowOf(cell.x(), cell.y()), bitOf(cell.x()))));
        int[] joined = fromExits.visited(free);
        int[] withExit = sizeOf(joined) == 0 ? area : ConnectedAreas.largest(layout, joined, sides);
        return ConnectedAreas.middleOf(layout, sizeOf(withExit) * EXIT_PREFERENCE >= sizeOf(area) ? withExit : area);
    }

    private static long sizeOf(int[] cells) {
        return Arrays.stream(cells).mapToLong(Integer::bitCount).sum();
    }
}
