package dev.terrace.world.internal.tilewall;

import dev.terrace.world.internal.grid.GridGeometry;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.TileTypes;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/** Works out where the collision shapes of placed tiles make walls. Rectangles that line up in a chunk become one. */
public final class WallPlacements {
    /** What a cell's shapes depend on. On a staggered or hexagonal grid that includes whether its x and y are odd. */
    private record PlacedTile(Tile tile, int oddX, int oddY, Layer.Style style) {}

    private final Grid grid;
    private final GridGeometry lattice;
    private final TileTypes types;
    private final Map<PlacedTile, List<Shape>> known = new HashMap<>();

    public WallPlacements(Grid grid, TileTypes types) {
        this.grid = grid;
        this.lattice = GridGeometry.of(grid);
        this.types = types;
    }

    public boolean hasShapes(TileStack stack) {
        return stack.tiles().stream().anyMatch(tile -> ShapeProjection.of(types.find(tile.type())) != null);
    }

    /** The walls of one layer of a chunk, given the content of each cell by its index. A solid layer needs none. */
    public List<Placement> inChunk(ChunkPos pos, Layer layer, IntFunction<TileStack> cells) {
        List<Placement> walls = new ArrayList<>();
        List<Shape.Box> boxes = new ArrayList<>();
        for (int index = 0; index < ChunkPos.CELLS && !layer.solid(); index++) {
            CellPos cell = pos.cell(index);
            Point corner = Point.cornerOf(cell.x(), cell.y());
            for (Tile tile : cells.apply(index).tiles()) {
                for (Shape shape : known.computeIfAbsent(
                        new PlacedTile(tile, cell.x() & 1, cell.y() & 1, layer.style()), this::shapesOf)) {
                    if (shape instanceof Shape.Box box) {
                        boxes.add(new Shape.Box(corner.plus(box.min()), corner.plus(box.max())));
                    } else {
                        walls.add(new Placement(pos.z(), layer.id(), corner, shape, 0));
                    }
                }
            }
        }
        for (Shape.Box box : Boxes.joined(boxes)) {
            walls.add(new Placement(
                    pos.z(), layer.id(), box.min(), new Shape.Box(Point.ZERO, minus(box.max(), box.min())), 0));
        }
        return walls;
    }

    /** The walls of an object's tile. There are none if the object has a role that they would get in the way of. */
    public List<Placement> of(MapObject object) {
        Tile tile = object.tile();
        Placement place = object.placement();
        ShapeProjection shapes = tile == null ? null : ShapeProjection.of(types.find(tile.type()));
        boolean blocks = object.role() instanceof Role.Scenery || object.role() instanceof Role.Light;
        if (tile == null || shapes == null || !blocks || !(place.shape() instanceof Shape.Box box)) {
            return List.of();
        }
        double x = cells(place.anchor().x());
        double y = cells(place.anchor().y());
        AffineTransform toMap = AffineTransform.getTranslateInstance(lattice.xPx(x, y), lattice.yPx(x, y));
        toMap.concatenate(ShapeProjection.turn(place.rotationDegrees()));
        Rectangle2D boxPx = new Rectangle2D.Double();
        boxPx.setFrameFromDiagonal(
                cells(box.min().x()) * grid.cell().widthPx(),
                        cells(box.min().y()) * grid.cell().heightPx(),
                cells(box.max().x()) * grid.cell().widthPx(),
                        cells(box.max().y()) * grid.cell().heightPx());
        return shapes.inBox(tile, boxPx).stream()
                .map(shape -> new Placement(
                        place.z(), place.layerId(), place.anchor(), inSubunits(shape.mapped(toMap), place.anchor()), 0))
                .toList();
    }

    /** The shapes of a tile, in subunits from the corner of its cell. */
    private List<Shape> shapesOf(PlacedTile placed) {
        TileType type = types.find(placed.tile().type());
        ShapeProjection shapes = ShapeProjection.of(type);
        if (type == null || shapes == null || (type.traits().solid() && shapes.staysInCell(grid))) {
            return List.of();
        }
        AffineTransform toMap = AffineTransform.getTranslateInstance(
                lattice.pictureLeftPx(placed.oddX(), placed.oddY())
                        + placed.style().offsetXPx(),
                lattice.pictureBottomPx(placed.oddX(), placed.oddY())
                        + placed.style().offsetYPx());
        return shapes.inCell(placed.tile(), grid).stream()
                .map(shape -> inSubunits(shape.mapped(toMap), Point.cornerOf(placed.oddX(), placed.oddY())))
                .toList();
    }

    private Shape inSubunits(ShapeProjection.Projected shape, Point anchor) {
        List<Point> points = shape.points().stream()
                .map(point -> new Point(
                        Math.round(lattice.cellX(point.getX(), point.getY()) * Point.SUBUNITS_PER_CELL) - anchor.x(),
                        Math.round(lattice.cellY(point.getX(), point.getY()) * Point.SUBUNITS_PER_CELL) - anchor.y()))
                .toList();
        Shape.Box box = shape.closed() ? Boxes.withCorners(points) : null;
        return box != null ? box : new Shape.Outline(points, shape.closed());
    }

    private static double cells(long subunits) {
        return (double) subunits / Point.SUBUNITS_PER_CELL;
    }

    private static Point minus(Point point, Point origin) {
        return new Point(point.x() - origin.x(), point.y() - origin.y());
    }
}
