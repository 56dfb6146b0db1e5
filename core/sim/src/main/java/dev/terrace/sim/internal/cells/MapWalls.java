package dev.terrace.sim.internal.cells;

import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.wall.WallGrid;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import it.unimi.dsi.fastutil.ints.Int2ObjectAVLTreeMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Holds the polygon walls of all levels. A wall that exceeds a limit is left out, because a tick must not fail. */
public final class MapWalls {
    private static final int[] SIDES_FIRST = {0, 2, 4, 6, 1, 3, 5, 7};

    private final LevelStack levels;
    private final Int2ObjectAVLTreeMap<MapObject> byId = new Int2ObjectAVLTreeMap<>();
    private final Int2ObjectOpenHashMap<WallIndex> byLevel = new Int2ObjectOpenHashMap<>();
    private final Map<Integer, LongSet> changed = new TreeMap<>();

    public MapWalls(LevelStack levels) {
        this.levels = levels;
        followLevels();
    }

    /** The walls of a level. A level that does not exist has none. */
    public WallIndex on(int z) {
        WallIndex index = byLevel.get(z);
        return index == null ? new WallIndex(new WallGrid(WorldLimits.MAX_WALL_CELL_UNITS)) : index;
    }

    /** Whether a level has any wall. Callers ask this first, so that maps without walls skip the geometry. */
    public boolean existOn(int z) {
        return !byId.isEmpty() && !on(z).isEmpty();
    }

    /** Adds an object whose id is not in use, if it is a wall. */
    public void add(MapObject object) {
        if (object.role() instanceof Role.Wall) {
            byId.put(object.id(), object);
            index(object);
        }
    }

    public void remove(int id) {
        MapObject wall = byId.remove(id);
        if (wall != null) {
            note(wall.placement().z(), on(wall.placement().z()).remove(id));
        }
    }

    /** Updates the indexes after levels were added or removed, or were given another size of wall cell. */
    public void followLevels() {
        byLevel.keySet().removeIf((int z) -> !levels.exists(z));
        for (Level level : levels.map().levels()) {
            WallIndex old = byLevel.get(level.z());
            if (old == null || !old.grid().equals(WallGrid.of(level))) {
                byLevel.put(level.z(), new WallIndex(WallGrid.of(level)));
                changed.remove(level.z());
                byId.values().stream()
                        .filter(wall -> wall.placement().z() == level.z())
                        .forEach(this::index);
            }
        }
        changed.keySet().removeIf(z -> !levels.exists(z));
    }

    /** Returns, for each level, the wall cells that may have changed since the last call. */
    public List<SimEvent.WallsChanged> takeChanges() {
        if (changed.isEmpty()) {
            return List.of();
        }
        List<SimEvent.WallsChanged> changes = changed.entrySet().stream()
                .map(entry -> new SimEvent.WallsChanged(entry.getKey(), entry.getValue()))
                .toList();
        changed.clear();
        return changes;
    }

    /** Whether an opaque wall lies between two points. */
    public boolean hide(Point from, Point to, int z) {
        return existOn(z) && on(z).meets(from.x(), from.y(), to.x(), to.y(), true);
    }

    /**
     * The cell that a point takes its light from. That is its own cell, unless an opaque wall lies between the point
     * and that cell's centre. It is then a neighbour on the point's side of the wall.
     */
    public CellPos cellOnSameSide(Point point, int z) {
        CellPos own = point.cell(z);
        if (!hide(point, Point.centreOf(own.x(), own.y()), z)) {
            return own;
        }
        for (int code : SIDES_FIRST) {
            Direction way = Direction.ALL.get(code);
            int x = own.x() + way.dx();
            int y = own.y() + way.dy();
            if (Math.max(Math.abs(x), Math.abs(y)) <= WorldLimits.MAX_COORDINATE_CELLS
                    && !hide(point, Point.centreOf(x, y), z)) {
                return new CellPos(x, y, z);
            }
        }
        return own;
    }

    /** The map cells that one wall cell overlaps. */
    public CellBox cellsUnder(long key, int z) {
        WallGrid grid = on(z).grid();
        Point corner = new Point(grid.startOf(WallGrid.xOf(key)), grid.startOf(WallGrid.yOf(key)));
        return new Placement(
                        z, 0, corner, new Shape.Box(Point.ZERO, new Point(grid.sideSubunits(), grid.sideSubunits())), 0)
                .cells();
    }

    private void index(MapObject wall) {
        int z = wall.placement().z();
        try {
            note(z, on(z).put(wall));
        } catch (TerraceException pastALimit) {
            // The wall is left out. Edits are checked before they get here, and the map checker reports a stored wall.
        }
    }

    private void note(int z, LongSet keys) {
        if (levels.exists(z) && !keys.isEmpty()) {
            changed.computeIfAbsent(z, unused -> new LongLinkedOpenHashSet()).addAll(keys);
        }
    }
}
