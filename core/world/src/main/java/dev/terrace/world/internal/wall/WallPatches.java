package dev.terrace.world.internal.wall;

import dev.terrace.world.TerraceException;
import dev.terrace.world.space.Point;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * The walls of one wall cell, cut into patches the size of a tile so that a player can be sent a part of the cell. Each
 * patch is cut from the walls themselves and not from the cell's polygons, whose shapes depend on walls elsewhere in the
 * cell. Patches are cut a block at a time, when one is first asked for. Several threads may use it at once.
 */
public final class WallPatches {
    /** The patches' squares, counted from the wall cell's top-left corner. */
    public static final WallGrid GRID = new WallGrid(Point.UNITS_PER_CELL);

    private static final int BLOCK_PATCHES = 4;

    /** A patch that holds a wall. The vertices of its polygons are measured from the wall cell's corner. */
    public record Filled(int column, int row, List<WallPolygon> polygons) {}

    /** A test of a square, which is given in the level's subunits. */
    @FunctionalInterface
    public interface SquarePredicate {
        boolean test(long left, long top, int sideSubunits);
    }

    private final WallCell cell;
    private final List<PlacedRegion> pieces;
    private final Long2ObjectOpenHashMap<List<Filled>> blocks = new Long2ObjectOpenHashMap<>();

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
    public List<WallPolygon> at(int column, int row) {
        for (Filled patch : block(column / BLOCK_PATCHES, row / BLOCK_PATCHES)) {
            if (patch.column() == column && patch.row() == row) {
                return patch.polygons();
            }
        }
        return List.of();
    }

    /**
     * Gives the patches that hold a wall within a range of columns and rows, both ends included, and perhaps a few more.
     * A block whose square is not {@code wanted} is left out, and is not cut either.
     */
    public void forEachFilled(
            int firstColumn,
            int firstRow,
            int lastColumn,
            int lastRow,
            SquarePredicate wanted,
            Consumer<Filled> action) {
        Point origin = cell.origin();
        int side = BLOCK_PATCHES * GRID.sideSubunits();
        for (int y = firstRow / BLOCK_PATCHES; y <= lastRow / BLOCK_PATCHES; y++) {
            for (int x = firstColumn / BLOCK_PATCHES; x <= lastColumn / BLOCK_PATCHES; x++) {
                if (wanted.test(origin.x() + (long) x * side, origin.y() + (long) y * side, side)) {
                    block(x, y).forEach(action);
                }
            }
        }
    }

    /** The regions that may affect a box, which is measured from the wall cell's corner. */
    List<PlacedRegion> regionsNear(long left, long top, long right, long bottom) {
        return near(pieces, left, top, right, bottom);
    }

    private synchronized List<Filled> block(int x, int y) {
        return cell.isEmpty() ? List.of() : blocks.computeIfAbsent(WallGrid.key(x, y), key -> cutBlock(x, y));
    }

    private List<Filled> cutBlock(int x, int y) {
        int endColumn = Math.min((x + 1) * BLOCK_PATCHES, perSide(cell.grid()));
        int endRow = Math.min((y + 1) * BLOCK_PATCHES, perSide(cell.grid()));
        List<PlacedRegion> inBlock = regionsNear(
                GRID.startOf(x * BLOCK_PATCHES),
                GRID.startOf(y * BLOCK_PATCHES),
                GRID.startOf(endColumn),
                GRID.startOf(endRow));
        List<Filled> filled = new ArrayList<>();
        for (int row = y * BLOCK_PATCHES; row < endRow; row++) {
            for (int column = x * BLOCK_PATCHES; column < endColumn; column++) {
                List<WallPolygon> polygons = cut(inBlock, column, row);
                if (!polygons.isEmpty()) {
                    filled.add(new Filled(column, row, polygons));
                }
            }
        }
        return List.copyOf(filled);
    }

    private static List<PlacedRegion> near(List<PlacedRegion> regions, long left, long top, long right, long bottom) {
        return regions.stream()
                .filter(region -> region.isNear(left, top, right, bottom))
                .toList();
    }

    private List<WallPolygon> cut(List<PlacedRegion> inBlock, int column, int row) {
        int left = (int) GRID.startOf(column);
        int top = (int) GRID.startOf(row);
        int right = Math.min(left + GRID.sideSubunits(), cell.grid().sideSubunits());
        int bottom = Math.min(top + GRID.sideSubunits(), cell.grid().sideSubunits());
        List<PlacedRegion> near = near(inBlock, left, top, right, bottom);
        if (near.isEmpty() || cell.polygons().stream().noneMatch(polygon -> polygon.isNear(left, top, right, bottom))) {
            return List.of();
        }
        try {
            return CellCutter.cut(near, GRID, column, row).polygons().stream()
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
