package dev.terrace.formats.internal.tiled.objects;

import static java.util.Objects.requireNonNull;

import dev.terrace.formats.internal.convention.DerivedWalls;
import dev.terrace.formats.internal.job.LayerCells;
import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.formats.internal.tiled.geometry.GridCoordinates;
import dev.terrace.formats.internal.tiled.geometry.ShapeOutline;
import dev.terrace.formats.internal.tiled.tiles.CollisionShapes;
import dev.terrace.formats.internal.tiled.tiles.TileRegistry;
import dev.terrace.world.WorldLimits;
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
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Makes walls of the collision shapes of placed tiles. Rectangles that line up in a chunk become one. */
public final class TileWalls {
    /**
     * The tiles in a cell, as a key for caching their shapes. On a staggered or hexagonal grid the shapes also depend
     * on whether x and y are odd.
     */
    private record CellTiles(TileStack stack, int oddX, int oddY) {}

    private final GridCoordinates coordinates;
    private final TileRegistry tiles;
    private final List<Placement> ofCells = new ArrayList<>();
    private final List<Placement> ofObjects = new ArrayList<>();

    public TileWalls(GridCoordinates coordinates, TileRegistry tiles) {
        this.coordinates = coordinates;
        this.tiles = tiles;
    }

    public void addLayer(int z, Layer layer, LayerCells cells) {
        Int2ObjectOpenHashMap<TileStack> stacks = new Int2ObjectOpenHashMap<>();
        Map<CellTiles, List<Shape>> shapesByKey = new HashMap<>();
        IntFunction<TileStack> shaped = value -> new TileStack(cells.meaning().apply(value).tiles().stream()
                .filter(tile -> tiles.collisionInCell(tile.type()) != null)
                .toList());
        stacks.put(0, TileStack.EMPTY);
        for (ChunkPos pos : cells.grid().chunkPositions(z)) {
            int[] values = requireNonNull(cells.grid().chunk(ChunkPos.key(pos.x(), pos.y(), 0)));
            List<Shape.Box> boxes = new ArrayList<>();
            for (int index = 0; index < ChunkPos.CELLS; index++) {
                TileStack stack = stacks.computeIfAbsent(values[index], shaped);
                if (!stack.isEmpty() && !isPastLimit()) {
                    CellPos cell = pos.cell(index);
                    Point corner = Point.cornerOf(cell.x(), cell.y());
                    for (Shape shape : shapesByKey.computeIfAbsent(
                            new CellTiles(stack, cell.x() & 1, cell.y() & 1), key -> shapesOf(key, layer.style()))) {
                        if (shape instanceof Shape.Box box) {
                            boxes.add(new Shape.Box(corner.plus(box.min()), corner.plus(box.max())));
                        } else {
                            ofCells.add(new Placement(z, layer.id(), corner, shape, 0));
                        }
                    }
                }
            }
            for (Shape.Box box : Boxes.joined(boxes)) {
                ofCells.add(new Placement(
                        z, layer.id(), box.min(), new Shape.Box(Point.ZERO, minus(box.max(), box.min())), 0));
            }
        }
    }

    /** Adds the shapes of an object's tile, unless the object has a role that they would get in the way of. */
    public void addObject(MapObject object) {
        Tile tile = object.tile();
        Placement place = object.placement();
        CollisionShapes collision = tile == null ? null : tiles.collision(tile.type());
        boolean blocks = object.role() instanceof Role.Scenery || object.role() instanceof Role.Light;
        if (tile != null && collision != null && blocks && place.shape() instanceof Shape.Box box) {
            Point2D anchorPx = coordinates.pixelAt(place.anchor());
            for (ShapeOutline outline : collision.inBox(tile, coordinates.inPixels(box))) {
                ShapeOutline shown = outline.mapped(ShapeOutline.turn(place.rotationDegrees()))
                        .moved(anchorPx.getX(), anchorPx.getY());
                ofObjects.add(
                        new Placement(place.z(), place.layerId(), place.anchor(), shapeOf(shown, place.anchor()), 0));
            }
        }
    }

    /**
     * The walls, with the ids that follow {@code lastId}. Past the limit, tiles in cells become solid or open instead.
     */
    public List<MapObject> finish(int lastId, ReportNotes omitted) {
        if (isPastLimit()) {
            ofCells.clear();
            tiles.replaceShapesWithCells();
            omitted.add("collision shapes of tiles, as they make over " + FormatLimits.MAX_TILE_WALLS
                    + " walls; a cell that they mostly cover is solid");
        }
        List<MapObject> walls = new ArrayList<>();
        Stream.concat(ofCells.stream(), ofObjects.stream())
                .forEach(place -> walls.add(DerivedWalls.of(
                        WorldLimits.checkRange("an object's id", lastId + 1L + walls.size(), 1, Integer.MAX_VALUE),
                        place)));
        return walls;
    }

    private boolean isPastLimit() {
        return ofCells.size() > FormatLimits.MAX_TILE_WALLS;
    }

    /** The collision shapes of a cell's tiles, in subunits from the corner of the cell. */
    private List<Shape> shapesOf(CellTiles key, Layer.Style style) {
        double leftPx = coordinates.lattice().pictureLeftPx(key.oddX(), key.oddY()) + style.offsetXPx();
        double bottomPx = coordinates.lattice().pictureBottomPx(key.oddX(), key.oddY()) + style.offsetYPx();
        return key.stack().tiles().stream()
                .flatMap(tile ->
                        requireNonNull(tiles.collisionInCell(tile.type())).inCell(tile, coordinates.grid()).stream())
                .map(outline -> shapeOf(outline.moved(leftPx, bottomPx), Point.cornerOf(key.oddX(), key.oddY())))
                .toList();
    }

    private Shape shapeOf(ShapeOutline inPixels, Point anchor) {
        List<Point> points = inPixels.points().stream()
                .map(point -> minus(coordinates.pointAt(point.getX(), point.getY()), anchor))
                .toList();
        Shape.Box box = inPixels.closed() ? Boxes.withCorners(points) : null;
        return box != null ? box : new Shape.Outline(points, inPixels.closed());
    }

    private static Point minus(Point point, Point origin) {
        return new Point(point.x() - origin.x(), point.y() - origin.y());
    }
}
