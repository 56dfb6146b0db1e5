package dev.terrace.formats.internal.spawn;

import static java.util.Objects.requireNonNull;

import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.ChunkTraits;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The cells that a player can get to from the start: on foot, through doors, and through the map's own portals. */
public final class ReachableCells {
    private final SpawnFinder cells;
    private final Map<Integer, ConnectedAreas> floods = new HashMap<>();
    private long reachedCells;

    public ReachableCells(SpawnFinder cells, CellPos start, List<MapObject> objects) {
        this.cells = cells;
        List<MapObject> untaken = new ArrayList<>(objects);
        untaken.removeIf(object -> !(object.role() instanceof Role.Portal portal && portal.map() == null));
        for (List<CellPos> arrivals = List.of(start); !arrivals.isEmpty(); ) {
            arrivals.forEach(this::floodFrom);
            Map<Boolean, List<MapObject>> byReach = untaken.stream().collect(Collectors.partitioningBy(this::touches));
            untaken = requireNonNull(byReach.get(false));
            arrivals = requireNonNull(byReach.get(true)).stream()
                    .map(object -> ((Role.Portal) object.role()).target())
                    .toList();
        }
    }

    /** Works it out for a stored map, holding one chunk at a time. Call it on the thread that may read the map. */
    public static ReachableCells of(MapSource source) {
        MapDefinition map = source.definition();
        SpawnFinder cells = new SpawnFinder();
        for (Level level : map.levels()) {
            WalkableCells walkable = cells.level(level.z());
            for (ChunkPos pos : source.chunkPositions(level.z())) {
                walkable.add(pos, new ChunkTraits(pos, source.chunk(pos), level, map.tiles()));
            }
            walkable.addFill(level, Set.copyOf(source.chunkPositions(level.z())), map.tiles());
            walkable.addObjects(level, source.objects());
        }
        return new ReachableCells(cells, map.spawn(), source.objects());
    }

    public long reachedCells() {
        return reachedCells;
    }

    /** Some chunks of a level together with those that have only its fill to walk on. */
    public Set<ChunkPos> chunksOf(int z, List<ChunkPos> stored) {
        Set<ChunkPos> all = new LinkedHashSet<>(stored);
        all.addAll(cells.level(z).chunks());
        return all;
    }

    public boolean isWalkable(CellPos cell) {
        return cells.level(cell.z()).contains(cell.x(), cell.y());
    }

    /** Whether any of the cells under an object is. */
    public boolean isWalkable(Placement placement) {
        return anyUnder(placement, cell -> true);
    }

    public boolean reaches(CellPos cell) {
        ConnectedAreas flood = floods.get(cell.z());
        return flood != null
                && isWalkable(cell)
                && flood.hasVisited(cells.level(cell.z()).rowOf(cell.x(), cell.y()), WalkableCells.bitOf(cell.x()));
    }

    private boolean touches(MapObject object) {
        return anyUnder(object.placement(), this::reaches);
    }

    private boolean anyUnder(Placement placement, Predicate<CellPos> wanted) {
        List<CellPos> found = new ArrayList<>();
        cells.level(placement.z()).forEachIn(placement.cells(), cell -> {
            if (found.isEmpty() && wanted.test(cell)) {
                found.add(cell);
            }
        });
        return !found.isEmpty();
    }

    private void floodFrom(CellPos cell) {
        WalkableCells level = cells.level(cell.z());
        reachedCells += floods.computeIfAbsent(cell.z(), z -> level.newFlood())
                .flood(level.rowOf(cell.x(), cell.y()), WalkableCells.bitOf(cell.x()));
    }
}
