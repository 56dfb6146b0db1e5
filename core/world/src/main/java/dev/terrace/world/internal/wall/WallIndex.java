package dev.terrace.world.internal.wall;

import dev.terrace.world.TerraceException;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.Point;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntAVLTreeSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import it.unimi.dsi.fastutil.longs.LongSets;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The walls of one level, by cell. A cell is cut when it is first asked for, and again only after a wall that touches
 * it has changed. Its content depends on those walls alone, and not on the order of the edits. Several threads may query
 * it at once, while none changes it.
 */
public final class WallIndex implements WallCells {
    private static final int HEAP_BYTES_PER_REGION = 300;
    private static final int HEAP_BYTES_PER_CELL = 170;

    private final WallGrid grid;
    private final Int2ObjectOpenHashMap<IndexedWall> walls = new Int2ObjectOpenHashMap<>();
    private final Long2ObjectOpenHashMap<WallSlot> slots = new Long2ObjectOpenHashMap<>();
    /** For some of the walls, an index that holds only that wall. Each is made when first asked for. */
    private final Int2ObjectOpenHashMap<WallIndex> singleWalls = new Int2ObjectOpenHashMap<>();

    private int touches;

    public WallIndex(WallGrid grid) {
        this.grid = grid;
    }

    /**
     * Indexes those of a map's objects that are walls on a level. If one exceeds a limit, it throws a
     * {@link TerraceException} that names the wall.
     */
    public static WallIndex of(Level level, Collection<MapObject> objects) {
        WallIndex index = new WallIndex(WallGrid.of(level));
        for (MapObject object : objects) {
            if (object.placement().z() == level.z()) {
                try {
                    index.put(object);
                } catch (TerraceException e) {
                    throw new TerraceException("wall " + object.id() + ": " + e.getMessage(), e);
                }
            }
        }
        return index;
    }

    /** A high estimate of the heap that {@link #of} and cutting would take. It holds only one wall at a time itself. */
    public static long heapBytesOf(Level level, Collection<MapObject> objects) {
        WallIndex empty = new WallIndex(WallGrid.of(level));
        long bytes = 0;
        for (MapObject object : objects) {
            try {
                if (object.placement().z() == level.z() && object.role() instanceof Role.Wall role) {
                    bytes += (long) HEAP_BYTES_PER_CELL * empty.shape(object).touches()
                            + (long) HEAP_BYTES_PER_REGION
                                    * WallShapes.of(object, role).size();
                }
            } catch (TerraceException pastALimit) {
                // Indexing stops at this wall, and names it.
                break;
            }
        }
        return bytes;
    }

    @Override
    public WallGrid grid() {
        return grid;
    }

    /** Throws the exception that {@link #put} would throw for an object, if any, and changes nothing. */
    public void check(MapObject object) {
        shape(object);
    }

    /**
     * Adds a wall, and replaces any with the same id. An object that is not a wall only removes the wall with its id.
     * If a limit is exceeded, it throws a {@link TerraceException} and changes nothing.
     *
     * @return the keys of the cells that may have changed
     */
    public LongSet put(MapObject object) {
        IndexedWall wall = shape(object);
        LongSet touched = new LongLinkedOpenHashSet();
        takeOut(object.id(), touched);
        putIn(wall, touched);
        return dropEmptyAmong(touched);
    }

    /** Removes a wall if it is there, and returns the keys of the cells that may have changed. */
    public LongSet remove(int id) {
        LongSet touched = new LongLinkedOpenHashSet();
        takeOut(id, touched);
        return dropEmptyAmong(touched);
    }

    public boolean isEmpty() {
        return walls.isEmpty();
    }

    /** The keys of the cells that a wall comes near, as a live view in no order. All other cells are empty. */
    public LongSet keys() {
        return LongSets.unmodifiable(slots.keySet());
    }

    /** The cell with this key. A cell that holds a wall stays the same instance for as long as its content is equal. */
    public WallCell cell(long key) {
        WallSlot slot = slots.get(key);
        return slot == null
                ? new WallCell(grid, WallGrid.xOf(key), WallGrid.yOf(key), List.of())
                : slot.cut().cell();
    }

    @Override
    public List<WallPolygon> polygons(int x, int y) {
        WallSlot slot = slots.get(WallGrid.key(x, y));
        return slot == null ? List.of() : slot.cut().cell().polygons();
    }

    @Override
    public List<WallPolygon> polygonsNear(int x, int y, long left, long top, long right, long bottom) {
        WallSlot slot = slots.get(WallGrid.key(x, y));
        return slot == null ? List.of() : slot.cut().bands().near(left, top, right, bottom);
    }

    /** Roughly how many edges the walls of a cell have before they are merged, as a measure of the work of cutting it. */
    public int edgesIn(long key) {
        WallSlot slot = slots.get(key);
        return slot == null ? 0 : slot.edges();
    }

    /** The same walls as {@link #cell} gives, in parts the size of a tile. It is valid until the next change. */
    public WallPatches patches(long key) {
        WallSlot slot = slots.get(key);
        return slot == null ? new WallPatches(cell(key), List.of()) : slot.patches();
    }

    /** Forgets the patches that nothing has used since the last call, or a traveller's trail would fill the memory. */
    public synchronized void evictIdlePatches() {
        slots.values().forEach(WallSlot::evictIdlePatches);
        singleWalls.clear();
    }

    /** Each wall that may come within a distance of a point, on its own and not merged with the walls that it overlaps. */
    public List<WallCells> eachWallNear(Point point, int distanceSubunits) {
        return idsNear(point, distanceSubunits).intStream().mapToObj(this::only).toList();
    }

    /** The lowest id among the walls that touch the sides of a small square around a point, or null if none does. */
    public @Nullable Integer wallAt(Point point, int halfSideSubunits) {
        long left = point.x() - halfSideSubunits;
        long right = point.x() + halfSideSubunits;
        long top = point.y() - halfSideSubunits;
        long bottom = point.y() + halfSideSubunits;
        for (int id : idsNear(point, halfSideSubunits).toIntArray()) {
            WallCells wall = only(id);
            if (wall.meets(left, top, right, top, false)
                    || wall.meets(right, top, right, bottom, false)
                    || wall.meets(right, bottom, left, bottom, false)
                    || wall.meets(left, bottom, left, top, false)) {
                return id;
            }
        }
        return null;
    }

    /** All the cells that hold a wall, row by row. */
    public List<WallCell> cells() {
        return keys().longStream()
                .mapToObj(this::cell)
                .filter(cell -> !cell.isEmpty())
                .sorted(Comparator.comparingInt(WallCell::y).thenComparingInt(WallCell::x))
                .toList();
    }

    /** The area that the walls cover together. */
    public double areaSquareUnits() {
        return cells().stream().mapToDouble(WallCell::areaSquareUnits).sum();
    }

    /**
     * Whether a cell's walls have more than {@link WallLimits#MAX_EDGES} edges, in which case it is filled completely.
     */
    public boolean isOverfull(WallCell cell) {
        WallSlot slot = slots.get(cell.key());
        return slot != null && slot.cut().overfull();
    }

    private IntSet idsNear(Point point, int distanceSubunits) {
        IntSet ids = new IntAVLTreeSet();
        int reach = distanceSubunits;
        for (int row = grid.cellOf(point.y() - reach); row <= grid.cellOf(point.y() + reach); row++) {
            for (int column = grid.cellOf(point.x() - reach); column <= grid.cellOf(point.x() + reach); column++) {
                WallSlot slot = slots.get(WallGrid.key(column, row));
                long x = point.x() - grid.startOf(column);
                long y = point.y() - grid.startOf(row);
                if (slot != null) {
                    slot.idsNear(x - reach, y - reach, x + reach, y + reach).forEach(ids::add);
                }
            }
        }
        return ids;
    }

    private IndexedWall shape(MapObject object) {
        IndexedWall wall = IndexedWall.of(object, grid);
        IndexedWall old = walls.get(object.id());
        int total = touches - (old == null ? 0 : old.touches()) + wall.touches();
        IndexedWall.checkTouches("the level's walls touch", total, WallLimits.MAX_CELLS_PER_LEVEL, grid);
        return wall;
    }

    private void putIn(IndexedWall wall, LongSet touched) {
        if (wall.touches() > 0) {
            walls.put(wall.id(), wall);
            touches += wall.touches();
            wall.keys()
                    .forEach((long key) -> slots.computeIfAbsent(key, unused -> new WallSlot(grid, key))
                            .add(wall));
            touched.addAll(wall.keys());
        }
    }

    private synchronized WallCells only(int id) {
        return singleWalls.computeIfAbsent(id, unused -> {
            WallIndex index = new WallIndex(grid);
            index.putIn(walls.get(id), new LongLinkedOpenHashSet());
            return index;
        });
    }

    private void takeOut(int id, LongSet touched) {
        singleWalls.remove(id);
        IndexedWall wall = walls.remove(id);
        if (wall != null) {
            touches -= wall.touches();
            wall.keys().forEach((long key) -> slots.get(key).remove(wall));
            touched.addAll(wall.keys());
        }
    }

    private LongSet dropEmptyAmong(LongSet touched) {
        touched.forEach((long key) -> {
            if (slots.get(key).isEmpty()) {
                slots.remove(key);
            }
        });
        return touched;
    }
}
