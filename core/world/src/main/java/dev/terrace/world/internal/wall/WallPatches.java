package dev.terrace.world.internal.wall;

import dev.terrace.world.TerraceException;
import dev.terrace.world.space.Point;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.List;

/**
 * The walls of one wall cell, cut into patches the size of a tile so that a player can be sent a part of the cell. Each
 * patch is cut from the walls themselves and not from the cell's polygons, whose shapes depend on walls elsewhere in the
 * cell. A patch is cut when it is first asked for.
 */
public final class WallPatches {
    /** The patches' squares, counted from the wall cell's top-left corner. */
    public static final WallGrid GRID = new WallGrid(Point.UNITS_PER_CELL);

    private final WallCell cell;
    private final List<PlacedRegion> pieces;
    private final Long2ObjectOpenHashMap<List<WallPolygon>> patches = new Long2ObjectOpenHashMap<>();

    WallPatches(WallCell cell, List<PlacedRegion> pieces) {
        this.cell = cell;
        Point shift = new Point(-cell.origin().x(), -cell.origin().y());
        this.pieces = pieces.stream()
                .map(piece -> new PlacedRegion(piece.wallId(), piece.anchor().plus(shift), piece.region()))
                .map(this::trimmed)
                .filter(piece -> !piece.region().rings().isEmpty())
                .toList();
    }

    /** The number of patches along each side of a wall cell. The last one may be narrower than a tile. */
    public static int perSide(WallGrid grid) {
        return GRID.cellOf(grid.sideSubunits() - 1) + 1;
    }

    /** The polygons in one patch. Their vertices are measured from the wall cell's corner. */
    public synchronized List<WallPolygon> at(int column, int row) {
        return cell.isEmpty() ? List.of() : patches.computeIfAbsent(WallGrid.key(column, row), key -> cut(column, row));
    }

    private List<WallPolygon> cut(int column, int row) {
        int left = (int) GRID.startOf(column);
        int top = (int) GRID.startOf(row);
        int right = Math.min(left + GRID.sideSubunits(), cell.grid().sideSubunits());
        int bottom = Math.min(top + GRID.sideSubunits(), cell.grid().sideSubunits());
        if (cell.polygons().stream().noneMatch(polygon -> polygon.isNear(left, top, right, bottom))) {
            return List.of();
        }
        try {
            return CellCutter.cut(pieces, GRID, column, row).polygons().stream()
                    .map(polygon -> polygon.movedBy(left, top))
                    .toList();
        } catch (TerraceException tooManyEdges) {
            return List.of(WallPolygon.solidBox(left, top, right, bottom));
        }
    }

    /** Where tiles do not divide the wall cell evenly, the last patches would otherwise stick out of it. */
    private PlacedRegion trimmed(PlacedRegion piece) {
        int side = cell.grid().sideSubunits();
        if (side % GRID.sideSubunits() == 0) {
            return piece;
        }
        long left = -piece.anchor().x();
        long top = -piece.anchor().y();
        List<List<Point>> rings = piece.region().rings().stream()
                .map(ring -> Axis.Y.clip(Axis.X.clip(ring, left - side, left + side), top - side, top + side))
                .filter(ring -> !ring.isEmpty())
                .toList();
        return new PlacedRegion(
                piece.wallId(), piece.anchor(), new WallRegion(piece.region().kind(), rings));
    }
}
