package dev.terrace.sim.internal.check;

import static java.util.Objects.requireNonNull;

import dev.terrace.sim.internal.cells.CellFlagSource;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.ChunkTraits;
import dev.terrace.world.internal.wall.WallGrid;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Point;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the cells of a stored map for the checker, and caches only the last few chunks. It ignores doors. */
final class StoredCells implements CellFlagSource {
    private static final int KEPT_CHUNKS = 16;

    private final MapSource source;
    private final MapDefinition map;
    private final List<MapObject> objects;
    private final Map<Integer, WallIndex> walls = new HashMap<>();
    private final Map<Integer, String> leftOut = new HashMap<>();
    private final Long2ObjectLinkedOpenHashMap<ChunkTraits> recent = new Long2ObjectLinkedOpenHashMap<>();

    StoredCells(MapSource source) {
        this.source = source;
        this.map = source.definition();
        this.objects = source.objects();
        map.levels().forEach(level -> walls.put(level.z(), new WallIndex(WallGrid.of(level))));
        objects.forEach(this::addWall);
    }

    List<MapObject> objects() {
        return objects;
    }

    /** The walls of a level, which must exist. */
    WallIndex walls(int z) {
        return requireNonNull(walls.get(z));
    }

    /** The limit that a wall exceeds, so that the simulation leaves it out, or null for any other object. */
    @Nullable
    String whyLeftOut(MapObject object) {
        return leftOut.get(object.id());
    }

    private void addWall(MapObject object) {
        WallIndex index = walls.get(object.placement().z());
        try {
            if (index != null) {
                index.put(object);
            }
        } catch (TerraceException pastALimit) {
            leftOut.put(object.id(), String.valueOf(pastALimit.getMessage()));
        }
    }

    MapSource source() {
        return source;
    }

    MapDefinition map() {
        return map;
    }

    @Override
    public int flags(int x, int y, int z) {
        return map.level(z) == null ? 0 : chunk(ChunkPos.containing(x, y, z)).flags(ChunkPos.cellIndex(x, y));
    }

    /** The traits of a chunk, whose level must exist. */
    ChunkTraits chunk(ChunkPos pos) {
        ChunkTraits traits = recent.getAndMoveToLast(pos.key());
        if (traits == null) {
            traits = new ChunkTraits(pos, source.chunk(pos), requireNonNull(map.level(pos.z())), map.tiles());
            recent.put(pos.key(), traits);
            if (recent.size() > KEPT_CHUNKS) {
                recent.removeFirst();
            }
        }
        return traits;
    }

    /** Why a player could not stand in a cell, or null if one could. */
    @Nullable
    String whyUnstandable(int x, int y, int z) {
        int flags = flags(x, y, z);
        if (map.level(z) == null) {
            return "there is no level " + z;
        }
        if ((flags & CellFlags.INSIDE) == 0) {
            return "it is outside the level";
        }
        if ((flags & CellFlags.SOLID) != 0) {
            return "it is solid";
        }
        if (walls(z).covers(Point.centreOf(x, y).x(), Point.centreOf(x, y).y())) {
            return "it is in a wall";
        }
        if ((flags & CellFlags.FLOOR) == 0) {
            return "it has no floor";
        }
        return CellFlags.isWalkable(flags, CellFlags.LAND) ? null : "its floor is not land";
    }

    /** Whether a cell is solid, or has its centre in a polygon wall. */
    boolean isInWall(CellPos cell) {
        Point centre = Point.centreOf(cell.x(), cell.y());
        return (flags(cell.x(), cell.y(), cell.z()) & CellFlags.SOLID) != 0
                || (map.level(cell.z()) != null && walls(cell.z()).covers(centre.x(), centre.y()));
    }

    /** The level on which a fall from a cell ends. */
    int fallEnd(CellPos from) {
        int z = from.z();
        while (map.isLinkedAbove(z - 1)
                && !CellFlags.closesBoundary(flags(from.x(), from.y(), z))
                && CellFlags.isPassable(flags(from.x(), from.y(), z - 1))) {
            z--;
        }
        return z;
    }

    CellPos spawnOn(int z) {
        return new CellPos(
                map.spawn().x(), map.spawn().y(), Math.max(-WorldLimits.MAX_LEVEL, Math.min(WorldLimits.MAX_LEVEL, z)));
    }
}
