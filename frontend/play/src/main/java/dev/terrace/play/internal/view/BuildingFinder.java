package dev.terrace.play.internal.view;

import dev.terrace.client.internal.terrain.KnownChunk;
import dev.terrace.client.internal.terrain.KnownMap;
import dev.terrace.play.internal.PlayLimits;
import dev.terrace.render.internal.scene.Cutaway;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Direction;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the building whose roof or upper floor is over a cell: the floors, walls and roofs that are joined to that. */
final class BuildingFinder {
    private final KnownMap map;
    private final ChangeDetector inputs = new ChangeDetector();
    private Cutaway last = Cutaway.NONE;

    BuildingFinder(KnownMap map) {
        this.map = map;
    }

    /** What to cut away over x, y on a floor. It allocates nothing while the place and the chunks stay the same. */
    Cutaway over(int x, int y, int floorZ, int highestZ) {
        if (inputs.begin()
                .add(x)
                .add(y)
                .add(floorZ)
                .add(highestZ)
                .add(map.chunks().version())
                .changed()) {
            last = search(new CellPos(x, y, floorZ + 1), highestZ);
        }
        return last;
    }

    private Cutaway search(CellPos start, int highestZ) {
        Set<CellPos> found = new HashSet<>(List.of(start));
        Deque<CellPos> open = new ArrayDeque<>(found);
        LongSet columns = new LongOpenHashSet();
        int topZ = start.z();
        while (!open.isEmpty()) {
            CellPos cell = open.remove();
            if (found.size() > PlayLimits.MAX_BUILDING_CELLS || isAtEdgeOfWorld(cell)) {
                return Cutaway.allAbove(start.z() - 1);
            }
            columns.add(Cutaway.columnAt(cell.x(), cell.y()));
            topZ = Math.max(topZ, cell.z());
            // Eaves and signs go with the building, but do not join it to the one next door.
            if (!CellFlags.closesBoundary(map.flags(cell.x(), cell.y(), cell.z()))) {
                continue;
            }
            List<CellPos> neighbours = new ArrayList<>();
            Direction.ALL.forEach(way -> neighbours.add(cell.plus(way.dx(), way.dy(), 0)));
            if (cell.z() < highestZ) {
                neighbours.add(cell.plus(0, 0, 1));
            }
            if (cell.z() > start.z()) {
                neighbours.add(cell.plus(0, 0, -1));
            }
            for (CellPos next : neighbours) {
                if (!found.contains(next) && isBuilt(next)) {
                    found.add(next);
                    open.add(next);
                }
            }
        }
        return new Cutaway(start.z() - 1, topZ, columns);
    }

    private static boolean isAtEdgeOfWorld(CellPos cell) {
        return Math.max(Math.abs(cell.x()), Math.abs(cell.y())) >= WorldLimits.MAX_COORDINATE_CELLS;
    }

    private boolean isBuilt(CellPos cell) {
        if (CellFlags.closesBoundary(map.flags(cell.x(), cell.y(), cell.z()))) {
            return true;
        }
        KnownChunk known = map.chunks().content(cell.chunk().key());
        int index = ChunkPos.cellIndex(cell.x(), cell.y());
        return known != null
                && known.chunk().layers().stream()
                        .anyMatch(layer -> !layer.get(index).isEmpty());
    }
}
