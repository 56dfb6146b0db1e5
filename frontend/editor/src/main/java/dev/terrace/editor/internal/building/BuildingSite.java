package dev.terrace.editor.internal.building;

import static java.util.Objects.requireNonNull;

import dev.terrace.art.internal.HippedRoof;
import dev.terrace.editor.internal.edit.LayerCell;
import dev.terrace.editor.internal.edit.StructureChange;
import dev.terrace.editor.internal.edit.UndoHistory;
import dev.terrace.editor.internal.edit.UndoableChange;
import dev.terrace.editor.internal.edit.WorkingMap;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Edges;
import dev.terrace.world.tile.Terrain;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The map during one piece of building work, seen cell by cell across its layers. Changes to tiles are gathered until
 * {@link #finish}, and those to levels and objects are made at once.
 */
final class BuildingSite {
    /** A tile, and the layer that holds it. */
    record LaidTile(int layerId, Tile tile) {}

    /** A wall that only grazes a cell's border does not count as being in the cell. */
    private static final int INNER_HALF_CELL_SUBUNITS = Point.SUBUNITS_PER_CELL / 2 - Point.SUBUNITS_PER_UNIT;

    private final WorkingMap map;
    private final UndoHistory history;
    private final Map<LayerCell, TileStack> gathered = new LinkedHashMap<>();
    private final Map<Integer, List<MapObject>> passages = new HashMap<>();
    private final Map<Integer, WallIndex> walls = new HashMap<>();

    BuildingSite(WorkingMap map, UndoHistory history) {
        this.map = map;
        this.history = history;
    }

    WorkingMap map() {
        return map;
    }

    boolean hasType(String name) {
        return map.type(name) != null;
    }

    /** Whether a cell's level exists, and the cell lies within its bounds. */
    boolean contains(CellPos cell) {
        Level level = map.level(cell.z());
        return level != null
                && !(level.extent() instanceof Extent.Bounded bounded
                        && !bounded.box().contains(cell.x(), cell.y()));
    }

    TileStack at(LayerCell slot) {
        TileStack stack = gathered.get(slot);
        return stack != null ? stack : held(slot);
    }

    /** The tiles in a cell, the lowest first. */
    List<LaidTile> tilesAt(CellPos cell) {
        Level level = map.level(cell.z());
        List<LaidTile> tiles = new ArrayList<>();
        for (Layer layer : level == null ? List.<Layer>of() : level.layers()) {
            at(new LayerCell(cell, layer.id())).tiles().forEach(tile -> tiles.add(new LaidTile(layer.id(), tile)));
        }
        return tiles;
    }

    Traits traitsOf(Tile tile) {
        TileType type = map.type(tile.type());
        return type == null ? Traits.NONE : type.traits();
    }

    /** Whether a tile keeps walkers from crossing its cell, or a part of it. */
    boolean blocks(CellPos cell, LaidTile laid) {
        Traits traits = traitsOf(laid.tile());
        return isOnSolidLayer(cell, laid)
                || traits.solid()
                || !traits.shapes().isEmpty()
                || !traits.edges().equals(Edges.OPEN);
    }

    /** Whether a cell is part of a wall of any kind, as a door or a window is, but a tree or a bed is not. */
    boolean isWall(CellPos cell) {
        return tilesAt(cell).stream().anyMatch(laid -> isWallTile(cell, laid))
                || passagesAt(cell).stream().anyMatch(object -> object.role() instanceof Role.Door)
                || (contains(cell) && touches(wallsOn(cell.z()), cell));
    }

    boolean isWallTile(CellPos cell, LaidTile laid) {
        Traits traits = traitsOf(laid.tile());
        return isOnSolidLayer(cell, laid) || (traits.solid() && (traits.opaque() || traits.floor()));
    }

    static boolean touches(WallIndex walls, CellPos cell) {
        Point centre = Point.centreOf(cell.x(), cell.y());
        return !walls.isEmpty()
                && (walls.covers(centre.x(), centre.y()) || walls.wallAt(centre, INNER_HALF_CELL_SUBUNITS) != null);
    }

    boolean hasFloor(CellPos cell) {
        return (flags(cell) & CellFlags.FLOOR) != 0;
    }

    /** Whether a player can stand in a cell, and is neither shut in by a door nor sent on by a portal. */
    boolean isClear(CellPos cell) {
        Point centre = Point.centreOf(cell.x(), cell.y());
        return CellFlags.isWalkable(flags(cell), CellFlags.LAND)
                && passagesAt(cell).isEmpty()
                && !wallsOn(cell.z()).covers(centre.x(), centre.y());
    }

    /** The doors and portals of a level. */
    List<MapObject> passagesOn(int z) {
        return passages.computeIfAbsent(
                z,
                unused -> map.objectsOn(z).stream()
                        .filter(object -> object.role() instanceof Role.Door || object.role() instanceof Role.Portal)
                        .toList());
    }

    List<MapObject> passagesAt(CellPos cell) {
        return passagesOn(cell.z()).stream()
                .filter(object -> object.placement().cells().contains(cell.x(), cell.y()))
                .toList();
    }

    int floorLayerId(int z) {
        return drawnLayers(z).get(0).id();
    }

    /** The layer for what lies on a floor, and should outlast the floor being painted again. */
    int detailLayerId(int z) {
        return drawnLayers(z).stream()
                .filter(layer -> layer.depth() == Layer.Depth.BELOW_ACTORS)
                .reduce((lower, upper) -> upper)
                .map(Layer::id)
                .orElseGet(() -> floorLayerId(z));
    }

    /** The layer for walls, doors and furniture. */
    int uprightLayerId(int z) {
        return drawnLayers(z).stream()
                .filter(layer -> layer.depth() == Layer.Depth.WITH_ACTORS)
                .findFirst()
                .map(Layer::id)
                .orElseGet(() -> detailLayerId(z));
    }

    void put(LayerCell slot, TileStack stack) {
        if (map.has(slot)) {
            gathered.put(slot, stack);
        }
    }

    /** Lays a tile over what a layer holds. */
    void add(CellPos cell, LaidTile laid) {
        LayerCell slot = new LayerCell(cell, laid.layerId());
        put(slot, at(slot).plus(laid.tile()));
    }

    /** Takes some of a cell's tiles away, and returns them. */
    List<LaidTile> remove(CellPos cell, Predicate<LaidTile> unwanted) {
        List<LaidTile> removed = tilesAt(cell).stream().filter(unwanted).toList();
        for (LaidTile laid : removed) {
            LayerCell slot = new LayerCell(cell, laid.layerId());
            List<Tile> rest = new ArrayList<>(at(slot).tiles());
            rest.remove(laid.tile());
            put(slot, new TileStack(rest));
        }
        return removed;
    }

    /** Gives a cell that has no floor that of the first of some other cells that has one to walk on. */
    void floorLike(CellPos cell, List<CellPos> models) {
        for (CellPos model : models) {
            if (!hasFloor(cell)) {
                tilesAt(model).stream()
                        .filter(laid -> isPlainFloor(model, laid))
                        .forEach(laid -> add(cell, new LaidTile(floorLayerId(cell.z()), laid.tile())));
            }
        }
        Tile fill = models.stream()
                .flatMap(model -> Stream.ofNullable(map.level(model.z())))
                .flatMap(level -> Stream.ofNullable(level.fill()))
                .findFirst()
                .orElse(Tile.of(BuildingTiles.USUAL_FLOOR));
        if (!hasFloor(cell) && hasType(fill.type())) {
            add(cell, new LaidTile(floorLayerId(cell.z()), fill));
        }
    }

    /** Adds, replaces or removes an object. */
    void change(@Nullable MapObject from, @Nullable MapObject to) {
        if (Objects.equals(from, to)) {
            return;
        }
        int id = Objects.requireNonNull(from == null ? to : from).id();
        history.perform("change an object", new UndoableChange.OfObject(id, from, to));
        passages.clear();
        walls.clear();
    }

    /** Adds an object under a new id, and returns it. */
    MapObject add(MapObject draft) {
        MapObject object = draft.withId(map.news().takeObjectId());
        change(null, object);
        return object;
    }

    /** Links a level to the one above it, or below it if {@code way} is -1, and adds that one if it is missing. */
    void link(int z, int way) {
        Level level = requireNonNull(map.level(z));
        if (map.level(z + way) == null) {
            List<Layer> layers = level.layers().stream()
                    .map(layer -> layer.withImages(List.of()))
                    .toList();
            Level added = Level.of(z + way, level.grid(), layers)
                    .withExtent(level.extent())
                    .withLook(level.look());
            history.perform("add level " + added.z(), new StructureChange.OfLevel(null, added));
        }
        Level lower = requireNonNull(map.level(Math.min(z, z + way)));
        Level upper = requireNonNull(map.level(Math.max(z, z + way)));
        history.perform(
                "link levels",
                new StructureChange.OfLevel(lower, lower.withLinks(true, lower.linksDown())),
                new StructureChange.OfLevel(upper, upper.withLinks(upper.linksUp(), true)));
    }

    /** Sends the gathered tiles. The server leaves out those for a cell that held something unknown to this editor. */
    void finish() {
        List<Edit.Swap> swaps = gathered.entrySet().stream()
                .filter(entry -> !entry.getValue().equals(held(entry.getKey())))
                .map(entry -> new Edit.Swap(
                        new Edit.Cell(entry.getKey().pos(), entry.getKey().layerId(), entry.getValue()),
                        held(entry.getKey())))
                .toList();
        if (!swaps.isEmpty()) {
            history.perform("paint", new UndoableChange.Cells(swaps));
        }
    }

    /** A cell that has not arrived counts as empty, as those of a level that was just added are. */
    private TileStack held(LayerCell slot) {
        return Objects.requireNonNullElse(map.at(slot), TileStack.EMPTY);
    }

    private int flags(CellPos cell) {
        if (!contains(cell)) {
            return 0;
        }
        Tile fill = requireNonNull(map.level(cell.z())).fill();
        int flags = CellFlags.INSIDE | (fill == null ? 0 : CellFlags.of(traitsOf(fill)));
        for (LaidTile laid : tilesAt(cell)) {
            flags |= isOnSolidLayer(cell, laid) ? CellFlags.SOLID : CellFlags.of(traitsOf(laid.tile()));
        }
        return flags;
    }

    private boolean isPlainFloor(CellPos cell, LaidTile laid) {
        return traitsOf(laid.tile()).terrain().contains(Terrain.LAND)
                && !blocks(cell, laid)
                && !BuildingTiles.isStairs(laid.tile())
                && HippedRoof.setOf(laid.tile().type()) == null;
    }

    private boolean isOnSolidLayer(CellPos cell, LaidTile laid) {
        Layer layer = requireNonNull(map.level(cell.z())).layer(laid.layerId());
        return layer != null && layer.solid();
    }

    private WallIndex wallsOn(int z) {
        return walls.computeIfAbsent(
                z,
                unused -> WallIndex.of(
                        requireNonNull(map.level(z)),
                        Stream.concat(map.objects().stream(), map.tileWalls())
                                .filter(object -> object.placement().z() == z)
                                .toList()));
    }

    private List<Layer> drawnLayers(int z) {
        List<Layer> layers = requireNonNull(map.level(z)).layers().stream()
                .filter(layer ->
                        !layer.solid() && layer.visible() && layer.images().isEmpty())
                .toList();
        if (layers.isEmpty()) {
            throw new TerraceException("level " + z + " has no layer to build on; add one first");
        }
        return layers;
    }
}
