package dev.terrace.formats.internal.tiled.objects;

import dev.terrace.formats.internal.cells.StackGrid;
import dev.terrace.formats.internal.convention.MarkerTiles;
import dev.terrace.formats.internal.convention.ObjectRoles;
import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.job.LayerCells;
import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.tiled.tiles.TileRegistry;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Edges;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.Traits;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gives the cells under an area the sides that it closes, as Tuxemon's ledges and stairs are drawn as areas. */
public final class SidedAreas {
    private static final String LAYER_NAME = "(sides)";

    private final TileRegistry registry;
    private final ImportJob job;

    public SidedAreas(TileRegistry registry, ImportJob job) {
        this.registry = registry;
        this.job = job;
    }

    /**
     * The level with a hidden layer of tiles that close those sides, whose cells are added to {@code layers}. It stays
     * as it is if it has no such area, or comes from an export and so has that layer already.
     */
    public Level addTo(Level level, List<MapObject> objects, List<LayerCells> layers) {
        List<MapObject> areas = objects.stream()
                .filter(object -> object.placement().z() == level.z()
                        && object.placement().shape() instanceof Shape.Box)
                .filter(object -> !ObjectRoles.sidesOf(object).equals(Edges.OPEN))
                .toList();
        if (areas.isEmpty() || level.layers().stream().map(Layer::name).anyMatch(LAYER_NAME::equals)) {
            return level;
        }
        int id = IntStream.iterate(1, next -> next + 1)
                .filter(free -> level.layer(free) == null)
                .findFirst()
                .orElseThrow();
        StackGrid grid = cellsOf(areas);
        layers.add(new LayerCells(id, grid.grid(), grid::stack));
        return level.withLayers(
                Stream.concat(Stream.of(Layer.of(id, LAYER_NAME).withVisible(false)), level.layers().stream())
                        .toList());
    }

    private StackGrid cellsOf(List<MapObject> areas) {
        StackGrid grid = new StackGrid(job.cells());
        long cellCount = 0;
        for (MapObject area : areas) {
            CellBox cells = snapped(
                    area.placement().anchor(), (Shape.Box) area.placement().shape());
            cellCount += cells.widthCells() * cells.heightCells();
            WorldLimits.checkRange(
                    "the number of cells in areas with closed sides", cellCount, 0, FormatLimits.MAX_MARKED_CELLS);
            fill(grid, cells, Tile.of(registry.add(MarkerTiles.of(Traits.NONE.withEdges(ObjectRoles.sidesOf(area))))));
            job.play().addBlockingObject("on single sides or one way");
        }
        return grid;
    }

    /** Areas are drawn by hand, so each side goes to the nearest line of the grid. At least one cell is left. */
    private static CellBox snapped(Point anchor, Shape.Box box) {
        int minX = nearestLine(anchor.x() + box.min().x());
        int minY = nearestLine(anchor.y() + box.min().y());
        return new CellBox(
                minX,
                minY,
                Math.max(minX, nearestLine(anchor.x() + box.max().x()) - 1),
                Math.max(minY, nearestLine(anchor.y() + box.max().y()) - 1));
    }

    private static int nearestLine(long subunits) {
        return (int) Math.round((double) subunits / Point.SUBUNITS_PER_CELL);
    }

    private static void fill(StackGrid grid, CellBox cells, Tile tile) {
        for (int y = cells.minY(); y <= cells.maxY(); y++) {
            for (int x = cells.minX(); x <= cells.maxX(); x++) {
                grid.set(x, y, tile);
            }
        }
    }
}
