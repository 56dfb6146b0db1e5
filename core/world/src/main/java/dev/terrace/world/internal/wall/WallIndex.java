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
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongList;
import it.unimi.dsi.fastutil.longs.LongSet;
import it.unimi.dsi.fastutil.longs.LongSets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The walls of one level, by cell. A cell is cut when it is first asked for, and again only after a wall that touches
 * it has changed. Its content depends on those walls alone, and not on the order of the edits. Use it from one thread
 * at a time, except that several may read cells and patches while none changes it.
 */
public final class WallIndex implements WallCells {
    private static final int HEAP_BYTES_PER_REGION = 300;
    private static final int HEAP_BYTES_PER_CELL = 170;

    /** A wall's regions, the keys of the cells that each region touches, and the total number of those keys. */
    private record Wall(List<PlacedRegion> pieces, List<LongList> keys, int cells) {
        static final Wall NONE = new Wall(List.of(), List.of(), 0);
    }

    private static final class Slot {
        final List<PlacedRegion> pieces = new ArrayList<>();

        @Nullable
        WallCell cell;

        /** The same as {@code cell}, but null from a change until the next cut. */
        volatile @Nullable WallCell current;

        @Nullable
        WallPatches patches;

        boolean overfull;
    }

    private final WallGrid grid;
    private final Int2ObjectOpenHashMap<Wall> walls = new Int2ObjectOpenHashMap<>();
    private final Long2ObjectOpenHashMap<Slot> slots = new Long2ObjectOpenHashMap<>();
    /** For some of the walls, an index that holds only that wall. Each is made when first asked for. */
    private final Int2ObjectOpenHashMap<WallIndex> singleWalls = new Int2ObjectOpenHashMap<>();

    private int cells;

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

    /** A high estimate of the heap that {@link #of} would take. It holds only one wall at a time itself. */
    public static long heapBytesOf(Level level, Collection<MapObject> objects) {
        WallIndex empty = new WallIndex(WallGrid.of(level));
        long bytes = 0;
        for (MapObject object : objects) {
            try {
                Wall wall = object.placement().z() == level.z() ? empty.shape(object) : Wall.NONE;
                bytes +=
                        (long) HEAP_BYTES_PER_REGION * wall.pieces().size() + (long) HEAP_BYTES_PER_CELL * wall.cells();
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
        Wall wall = shape(object);
        LongSet touched = new LongLinkedOpenHashSet();
        takeOut(object.id(), touched);
        putIn(object.id(), wall, touched);
        return invalidate(touched);
    }

    /** Removes a wall if it is there, and returns the keys of the cells that may have changed. */
    public LongSet remove(int id) {
        LongSet touched = new LongLinkedOpenHashSet();
        takeOut(id, touched);
        return invalidate(touched);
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
        Slot slot = slots.get(key);
        return slot == null ? new WallCell(grid, WallGrid.xOf(key), WallGrid.yOf(key), List.of()) : cut(slot, key);
    }

    @Override
    public List<WallPolygon> polygons(int x, int y) {
        long key = WallGrid.key(x, y);
        Slot slot = slots.get(key);
        return slot == null ? List.of() : cut(slot, key).polygons();
    }

    /** The same walls as {@link #cell} gives, in parts the size of a tile. It is valid until the next change. */
    public WallPatches patches(long key) {
        Slot slot = slots.get(key);
        if (slot == null) {
            return new WallPatches(cell(key), List.of());
        }
        synchronized (slot) {
            if (slot.patches == null) {
                slot.patches = new WallPatches(cut(slot, key), slot.pieces);
            }
            return slot.patches;
        }
    }

    /** Each wall that may come within a distance of a point, on its own and not merged with the walls that it overlaps. */
    public List<WallCells> eachWallNear(Point point, int distanceSubunits) {
        return idsNear(point, distanceSubunits)
                .intStream()
                .<WallCells>mapToObj(id -> singleWalls.computeIfAbsent(id, this::indexOfOnly))
                .toList();
    }

    /** The lowest id among the walls that touch the sides of a small square around a point, or null if none does. */
    public @Nullable Integer wallAt(Point point, int halfSideSubunits) {
        long left = point.x() - halfSideSubunits;
        long right = point.x() + halfSideSubunits;
        long top = point.y() - halfSideSubunits;
        long bottom = point.y() + halfSideSubunits;
        for (int id : idsNear(point, halfSideSubunits).toIntArray()) {
            WallCells wall = singleWalls.computeIfAbsent(id, this::indexOfOnly);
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
        Slot slot = slots.get(cell.key());
        return slot != null && slot.overfull;
    }

    private IntSet idsNear(Point point, int distanceSubunits) {
        IntSet ids = new IntAVLTreeSet();
        for (int y = grid.cellOf(point.y() - distanceSubunits); y <= grid.cellOf(point.y() + distanceSubunits); y++) {
            for (int x = grid.cellOf(point.x() - distanceSubunits);
                    x <= grid.cellOf(point.x() + distanceSubunits);
                    x++) {
                Slot slot = slots.get(WallGrid.key(x, y));
                if (slot != null) {
                    slot.pieces.forEach(piece -> ids.add(piece.wallId()));
                }
            }
        }
        return ids;
    }

    private Wall shape(MapObject object) {
        if (!(object.role() instanceof Role.Wall role)) {
            return Wall.NONE;
        }
        List<PlacedRegion> pieces = WallShapes.of(object, role).stream()
                .map(region -> new PlacedRegion(object.id(), object.placement().anchor(), region))
                .toList();
        List<LongList> keys = new ArrayList<>();
        int[] count = {0};
        for (PlacedRegion piece : pieces) {
            LongList own = new LongArrayList(2);
            piece.forEachCell(grid, key -> {
                checkCells("it touches", ++count[0], WallLimits.MAX_CELLS_PER_WALL);
                own.add(key);
            });
            keys.add(own);
        }
        checkCells(
                "the level's walls touch",
                cells - walls.getOrDefault(object.id(), Wall.NONE).cells() + count[0],
                WallLimits.MAX_CELLS_PER_LEVEL);
        return new Wall(pieces, keys, count[0]);
    }

    private void checkCells(String subject, int count, int limit) {
        if (count > limit) {
            throw new TerraceException(
                    subject + " more than " + limit + " wall cells of " + grid.sideUnits() + " units");
        }
    }

    private void putIn(int id, Wall wall, LongSet touched) {
        for (int i = 0; i < wall.pieces().size(); i++) {
            PlacedRegion piece = wall.pieces().get(i);
            for (long key : wall.keys().get(i).toLongArray()) {
                slots.computeIfAbsent(key, unused -> new Slot()).pieces.add(piece);
                touched.add(key);
            }
        }
        if (wall.cells() > 0) {
            walls.put(id, wall);
            cells += wall.cells();
        }
    }

    private WallIndex indexOfOnly(int id) {
        WallIndex index = new WallIndex(grid);
        index.putIn(id, walls.get(id), new LongLinkedOpenHashSet());
        return index;
    }

    private void takeOut(int id, LongSet touched) {
        singleWalls.remove(id);
        Wall wall = walls.remove(id);
        if (wall != null) {
            cells -= wall.cells();
            wall.keys().forEach(touched::addAll);
            touched.forEach((long key) -> slots.get(key).pieces.removeIf(piece -> piece.wallId() == id));
        }
    }

    private LongSet invalidate(LongSet touched) {
        touched.forEach((long key) -> {
            Slot slot = slots.get(key);
            slot.current = null;
            slot.patches = null;
            if (slot.pieces.isEmpty()) {
                slots.remove(key);
            }
        });
        return touched;
    }

    private WallCell cut(Slot slot, long key) {
        WallCell current = slot.current;
        if (current != null) {
            return current;
        }
        synchronized (slot) {
            WallCell fresh = cutAnew(slot, WallGrid.xOf(key), WallGrid.yOf(key));
            current = slot.cell != null && slot.cell.equals(fresh) ? slot.cell : fresh;
            slot.cell = current;
            slot.current = current;
            return current;
        }
    }

    private WallCell cutAnew(Slot slot, int x, int y) {
        slot.pieces.sort(Comparator.comparingInt(PlacedRegion::wallId));
        try {
            slot.overfull = false;
            return CellCutter.cut(slot.pieces, grid, x, y);
        } catch (TerraceException tooManyEdges) {
            // It is too late to refuse the edit. Filling the cell at least lets nobody through it.
            slot.overfull = true;
            int side = grid.sideSubunits();
            return new WallCell(grid, x, y, List.of(WallPolygon.solidBox(0, 0, side, side)));
        }
    }
}
