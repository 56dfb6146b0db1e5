package dev.terrace.world.internal.wall;

import dev.terrace.world.TerraceException;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One wall of a {@link WallIndex}, and the cells that it touches. Its regions take many times the memory of its object,
 * so those of a small wall are worked out again whenever a cell is cut. Immutable.
 */
final class IndexedWall {
    // Beyond these, working out all regions for each of the wall's cells would take too long.
    private static final int MOST_SMALL_POINTS = 16;
    private static final int MOST_SMALL_TOUCHES = 32;

    private final MapObject object;
    private final long[] keys;
    private final int touches;
    private final int edgesPerCell;
    private final @Nullable Long2ObjectMap<List<PlacedRegion>> keptRegions;

    private IndexedWall(MapObject object, Long2ObjectMap<List<PlacedRegion>> regions, int edges) {
        this.object = object;
        keys = regions.keySet().toLongArray();
        touches = regions.values().stream().mapToInt(List::size).sum();
        edgesPerCell = 1 + edges / Math.max(1, keys.length);
        boolean manyPoints = object.placement().shape() instanceof Shape.Outline outline
                && outline.points().size() > MOST_SMALL_POINTS;
        keptRegions = manyPoints || touches > MOST_SMALL_TOUCHES ? regions : null;
    }

    /** An object that is no wall touches no cell. Throws a {@link TerraceException} if it exceeds a limit. */
    static IndexedWall of(MapObject object, WallGrid grid) {
        List<WallRegion> regions = regionsOf(object);
        int edges = regions.stream().mapToInt(region -> region.shell().size()).sum();
        return new IndexedWall(object, byCell(object, regions, grid), edges);
    }

    static void checkTouches(String subject, int count, int limit, WallGrid grid) {
        if (count > limit) {
            throw new TerraceException(
                    subject + " more than " + limit + " wall cells of " + grid.sideUnits() + " units");
        }
    }

    int id() {
        return object.id();
    }

    /** How many cells it touches, counting each once for every region that does. */
    int touches() {
        return touches;
    }

    /** About how many of its edges lie in each of its cells. */
    int edgesPerCell() {
        return edgesPerCell;
    }

    LongList keys() {
        return LongList.of(keys);
    }

    /** Its regions that touch one of its cells. */
    List<PlacedRegion> regionsIn(long key, WallGrid grid) {
        return (keptRegions != null ? keptRegions : byCell(object, regionsOf(object), grid)).get(key);
    }

    private static List<WallRegion> regionsOf(MapObject object) {
        return object.role() instanceof Role.Wall role ? WallShapes.of(object, role) : List.of();
    }

    private static Long2ObjectMap<List<PlacedRegion>> byCell(
            MapObject object, List<WallRegion> regions, WallGrid grid) {
        Long2ObjectMap<List<PlacedRegion>> byCell = new Long2ObjectLinkedOpenHashMap<>(2);
        int[] touches = {0};
        for (WallRegion region : regions) {
            PlacedRegion placed =
                    new PlacedRegion(object.id(), object.placement().anchor(), region);
            placed.forEachCell(grid, key -> {
                checkTouches("it touches", ++touches[0], WallLimits.MAX_CELLS_PER_WALL, grid);
                byCell.computeIfAbsent(key, unused -> new ArrayList<>(1)).add(placed);
            });
        }
        return byCell;
    }
}
