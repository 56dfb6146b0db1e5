package dev.terrace.editor.internal.building;

import static java.util.Objects.requireNonNull;

import dev.terrace.editor.internal.EditorLimits;
import dev.terrace.editor.internal.paint.CellShapes;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.wall.WallGaps;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Edges;
import dev.terrace.world.tile.Tile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Cuts the gaps for doors in walls of every kind, and closes them when the doors go. */
final class DoorBuilder {
    private final BuildingSite site;

    DoorBuilder(BuildingSite site) {
        this.site = site;
    }

    /** Adds a door, and returns its id. With no tile, it is of the wall's material. */
    int add(CellPos cell, @Nullable Tile tile) {
        if (!site.passagesAt(cell).isEmpty()) {
            throw new TerraceException("a door or a portal is there already");
        }
        Tile closed = tile != null ? tile : matching(cell);
        MapObject door = site.add(MapObject.inCell(
                0, cell, site.uprightLayerId(cell.z()), closed, new Role.Door(false, openTileOf(closed))));
        fit(door, door);
        return door.id();
    }

    /** Follows a door that was added, moved, resized or removed. */
    void follow(@Nullable MapObject from, @Nullable MapObject to) {
        // A copy comes with the gap of its original, which is not its own to close.
        boolean forgetsGap = from == null || close(from);
        if (to != null) {
            fit(to, forgetsGap ? DoorGap.removedFrom(to) : to);
        }
    }

    /** Cuts through whatever has been built across a door since it was placed. */
    void reopen(MapObject door) {
        fit(door, door);
    }

    /** Turns a built-in window or door to suit the wall that runs through a cell. */
    Tile turned(Tile tile, CellPos cell) {
        String name = BuildingTiles.turned(tile.type(), runsNorthToSouth(CellShapes.between(cell, cell), cell.z()));
        return site.hasType(name) ? Tile.of(name, tile.flips()) : tile;
    }

    private void fit(MapObject current, MapObject wanted) {
        CellBox box = current.placement().cells();
        int z = current.placement().z();
        if (Math.max(box.widthCells(), box.heightCells()) > EditorLimits.MAX_DOORWAY_CELLS) {
            site.change(current, wanted);
            return;
        }
        boolean northToSouth = runsNorthToSouth(box, z);
        DoorGap gap = new DoorGap(cutTiles(box, z, northToSouth), cutPolygons(box, z, northToSouth));
        site.change(current, facing(gap.isEmpty() ? wanted : gap.storedIn(wanted), northToSouth));
    }

    private MapObject facing(MapObject door, boolean northToSouth) {
        Tile tile = door.tile();
        if (tile == null || !BuildingTiles.isDoor(tile) || !(door.role() instanceof Role.Door role)) {
            return door;
        }
        Tile turned = Tile.of(BuildingTiles.turned(tile.type(), northToSouth), tile.flips());
        if (!site.hasType(turned.type())) {
            return door;
        }
        Tile open = Objects.equals(role.openTile(), openTileOf(tile)) ? openTileOf(turned) : role.openTile();
        return door.withTile(turned).withRole(new Role.Door(role.open(), open, role.secret()));
    }

    private boolean runsNorthToSouth(CellBox box, int z) {
        CellPos first = new CellPos(box.minX(), box.minY(), z);
        CellPos last = new CellPos(box.maxX(), box.maxY(), z);
        return Stream.of(first.step(Direction.N), last.step(Direction.S))
                        .filter(site::isWall)
                        .count()
                > Stream.of(first.step(Direction.W), last.step(Direction.E))
                        .filter(site::isWall)
                        .count();
    }

    private List<DoorGap.Piece> cutTiles(CellBox box, int z, boolean northToSouth) {
        Direction through = northToSouth ? Direction.W : Direction.N;
        List<DoorGap.Piece> pieces = new ArrayList<>();
        for (CellPos cell : CellShapes.box(box, z)) {
            List<BuildingSite.LaidTile> removed = site.remove(cell, laid -> site.blocks(cell, laid));
            removed.forEach(laid -> pieces.add(new DoorGap.Piece(cell.x() - box.minX(), cell.y() - box.minY(), laid)));
            if (!removed.isEmpty()) {
                site.floorLike(cell, List.of(cell.step(through), cell.step(through.turned(4))));
            }
        }
        return pieces;
    }

    private List<Shape.Outline> cutPolygons(CellBox box, int z, boolean northToSouth) {
        List<Shape.Outline> removed = new ArrayList<>();
        List<CellPos> cells = CellShapes.box(box, z);
        Direction through = northToSouth ? Direction.W : Direction.N;
        for (MapObject wall : wallsNear(box, z)) {
            WallIndex alone = WallIndex.of(requireNonNull(site.map().level(z)), List.of(wall));
            if (cells.stream().anyMatch(cell -> BuildingSite.touches(alone, cell))) {
                Point min = Point.cornerOf(box.minX(), box.minY()).plus(depth(alone, cells.get(0), through));
                Point max = Point.cornerOf(box.maxX() + 1, box.maxY() + 1)
                        .plus(depth(alone, cells.get(cells.size() - 1), through.turned(4)));
                WallGaps.Cut cut = WallGaps.cut(wall, min, max);
                if (!cut.removed().isEmpty()) {
                    replace(List.of(wall), cut.kept());
                    cut.removed().forEach(piece -> removed.add(moved(piece, Point.cornerOf(-box.minX(), -box.minY()))));
                }
            }
        }
        return removed;
    }

    /**
     * How far a cut goes past a door's cell, which is to the middle of the first cell that the wall leaves free. It is
     * nothing if there is no such cell near, as where another stretch of the wall meets the door.
     */
    private static Point depth(WallIndex wall, CellPos from, Direction way) {
        for (int cells = 1; cells <= EditorLimits.MAX_DOORWAY_CELLS; cells++) {
            Point centre = Point.centreOf(from.x() + cells * way.dx(), from.y() + cells * way.dy());
            if (!wall.covers(centre.x(), centre.y())) {
                long subunits = (long) cells * Point.SUBUNITS_PER_CELL - Point.SUBUNITS_PER_CELL / 2;
                return new Point(subunits * way.dx(), subunits * way.dy());
            }
        }
        return Point.ZERO;
    }

    /** Puts back what a door cut out, as far as the wall around it still stands, and returns whether any did. */
    private boolean close(MapObject door) {
        CellBox box = door.placement().cells();
        CellPos corner = new CellPos(box.minX(), box.minY(), door.placement().z());
        DoorGap gap = DoorGap.of(door);
        boolean closed = false;
        if (!gap.tiles().isEmpty()
                && CellShapes.rim(box.grownBy(1), corner.z()).stream()
                        .anyMatch(cell -> site.tilesAt(cell).stream().anyMatch(laid -> site.blocks(cell, laid)))) {
            gap.tiles().forEach(piece -> site.add(corner.plus(piece.x(), piece.y(), 0), piece.laid()));
            closed = true;
        }
        for (Shape.Outline stored : gap.outlines()) {
            Shape.Outline piece = moved(stored, Point.cornerOf(corner.x(), corner.y()));
            List<MapObject> ends = wallsNear(box, corner.z()).stream()
                    .filter(wall -> WallGaps.adjoins(wall, piece))
                    .toList();
            if (!ends.isEmpty()) {
                List<MapObject> alike = ends.stream()
                        .filter(wall -> wall.role().equals(ends.get(0).role()))
                        .toList();
                replace(alike, WallGaps.join(alike, piece));
                closed = true;
            }
        }
        return closed;
    }

    /** The polygon walls that may touch a box, by id, apart from those that belong to a tile or show one. */
    private List<MapObject> wallsNear(CellBox box, int z) {
        CellBox near = box.grownBy(EditorLimits.MAX_DOORWAY_CELLS);
        return site.map().objectsOn(z).stream()
                .filter(object -> object.role() instanceof Role.Wall
                        && object.tile() == null
                        && object.placement().cells().intersects(near))
                .sorted(Comparator.comparingInt(MapObject::id))
                .toList();
    }

    /** Gives walls new outlines, and adds or removes walls if there are more or fewer of those. */
    private void replace(List<MapObject> walls, List<Shape.Outline> outlines) {
        for (int i = 0; i < Math.max(walls.size(), outlines.size()); i++) {
            if (i >= walls.size()) {
                site.add(reshaped(walls.get(0), outlines.get(i)));
            } else {
                site.change(walls.get(i), i < outlines.size() ? reshaped(walls.get(i), outlines.get(i)) : null);
            }
        }
    }

    private static MapObject reshaped(MapObject wall, Shape.Outline outline) {
        Point anchor = outline.points().get(0);
        Shape shape = moved(outline, new Point(-anchor.x(), -anchor.y()));
        return wall.withPlacement(
                new Placement(wall.placement().z(), wall.placement().layerId(), anchor, shape, 0));
    }

    private static Shape.Outline moved(Shape.Outline outline, Point by) {
        return new Shape.Outline(outline.points().stream().map(by::plus).toList(), outline.closed());
    }

    private @Nullable Tile matching(CellPos cell) {
        return Stream.concat(
                        Stream.concat(Stream.of(cell), Edges.SIDES.stream().map(cell::step))
                                .flatMap(near -> site.tilesAt(near).stream())
                                .flatMap(laid -> Stream.ofNullable(BuildingTiles.materialOf(laid.tile()))),
                        Stream.of(BuildingTiles.USUAL_MATERIAL))
                .map(material -> material + "-door")
                .filter(site::hasType)
                .findFirst()
                .map(Tile::of)
                .orElse(null);
    }

    private @Nullable Tile openTileOf(@Nullable Tile closed) {
        String name = closed == null ? "" : closed.type().replaceFirst("door", "door-open");
        return closed == null || name.equals(closed.type()) || !site.hasType(name)
                ? null
                : Tile.of(name, closed.flips());
    }
}
