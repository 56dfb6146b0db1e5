package dev.terrace.world.internal.wall;

import dev.terrace.world.TerraceException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The walls that touch one wall cell, and what has been cut from them. Several threads may read it at once, while none
 * changes its walls.
 */
final class WallSlot {
    /** {@code overfull} says that the walls have too many edges, and that the cell is filled instead. */
    record Cut(WallCell cell, PolygonBands bands, boolean overfull) {}

    private final WallGrid grid;
    private final long key;
    private final List<IndexedWall> walls = new ArrayList<>(1);
    private volatile @Nullable Cut cut;
    /** What was cut last, even if the walls have changed since. */
    private @Nullable WallCell lastCell;

    private @Nullable WallPatches patches;
    private boolean patchesUsed;

    WallSlot(WallGrid grid, long key) {
        this.grid = grid;
        this.key = key;
    }

    boolean isEmpty() {
        return walls.isEmpty();
    }

    int edges() {
        return walls.stream().mapToInt(IndexedWall::edgesPerCell).sum();
    }

    void add(IndexedWall wall) {
        walls.add(wall);
        invalidate();
    }

    void remove(IndexedWall wall) {
        walls.remove(wall);
        invalidate();
    }

    Cut cut() {
        Cut known = cut;
        return known != null ? known : cutOnce();
    }

    synchronized WallPatches patches() {
        if (patches == null) {
            patches = new WallPatches(cut().cell(), regions());
        }
        patchesUsed = true;
        return patches;
    }

    /** The ids of the walls that come near a box, which is in subunits from the cell's top-left corner. */
    IntStream idsNear(long left, long top, long right, long bottom) {
        return patches().regionsNear(left, top, right, bottom).stream().mapToInt(PlacedRegion::wallId);
    }

    /** Forgets the patches if nothing has used them since the last call. */
    synchronized void evictIdlePatches() {
        patches = patchesUsed ? patches : null;
        patchesUsed = false;
    }

    private synchronized void invalidate() {
        cut = null;
        patches = null;
    }

    private synchronized Cut cutOnce() {
        Cut made = cut;
        if (made == null) {
            made = cutAnew();
            lastCell = made.cell();
            cut = made;
        }
        return made;
    }

    private Cut cutAnew() {
        int x = WallGrid.xOf(key);
        int y = WallGrid.yOf(key);
        try {
            return cutOf(CellCutter.cut(regions(), grid, x, y), false);
        } catch (TerraceException tooManyEdges) {
            // It is too late to refuse the edit. Filling the cell at least lets nobody through it.
            int side = grid.sideSubunits();
            return cutOf(new WallCell(grid, x, y, List.of(WallPolygon.solidBox(0, 0, side, side))), true);
        }
    }

    private Cut cutOf(WallCell fresh, boolean overfull) {
        WallCell cell = lastCell != null && lastCell.equals(fresh) ? lastCell : fresh;
        return new Cut(cell, new PolygonBands(cell), overfull);
    }

    private List<PlacedRegion> regions() {
        return walls.stream()
                .sorted(Comparator.comparingInt(IndexedWall::id))
                .flatMap(wall -> wall.regionsIn(key, grid).stream())
                .toList();
    }
}
