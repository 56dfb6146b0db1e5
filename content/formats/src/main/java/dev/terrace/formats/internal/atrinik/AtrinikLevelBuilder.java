package dev.terrace.formats.internal.atrinik;

import dev.terrace.art.internal.Autotile;
import dev.terrace.formats.internal.cells.StackGrid;
import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.job.LayerCells;
import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.source.ImportMemory;
import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.HeapEstimates;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.Traits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds one level from the objects of the Atrinik maps that lie on it. */
final class AtrinikLevelBuilder {
    private static final Layer FLOORS = Layer.of(0, "floors");
    private static final Layer THINGS = Layer.of(1, "things").withDepth(Layer.Depth.WITH_ACTORS);
    static final List<Layer> LAYERS = List.of(FLOORS, THINGS);

    /**
     * A wall whose tile is not chosen yet. Walls and doors are shaped to join their neighbours, so they wait until all
     * are known.
     */
    private record PendingWall(CellPos cell, String look, Traits traits) {}

    private record Door(CellPos cell, AtrinikObject object) {}

    private final List<PlacedMap> placedMaps;
    private final AtrinikTiles tiles;
    private final ExitResolver exits;
    private final ReportNotes omitted;
    private final ImportMemory memory;
    private final List<MapObject> objects;
    private final StackGrid floors;
    private final StackGrid things;
    private final List<PendingWall> walls = new ArrayList<>();
    private final List<Door> doors = new ArrayList<>();
    private final Set<CellPos> joined = new HashSet<>();

    /** The level's objects are appended to {@code objects}, which all levels share.
     *
     * @param objects the map's objects so far, which it adds to */
    AtrinikLevelBuilder(
            List<PlacedMap> placedMaps,
            ImportJob job,
            AtrinikTiles tiles,
            ExitResolver exits,
            List<MapObject> objects) {
        this.placedMaps = placedMaps;
        this.tiles = tiles;
        this.exits = exits;
        this.omitted = job.omitted();
        this.memory = job.memory();
        this.objects = objects;
        this.floors = new StackGrid(job.cells());
        this.things = new StackGrid(job.cells());
    }

    void add(AtrinikObject object, PlacedMap placed) {
        CellPos cell = new CellPos(placed.x() + object.x(), placed.y() + object.y(), placed.z());
        if (!placed.holds(cell.x(), cell.y())
                && placedMaps.stream().noneMatch(other -> other.holds(cell.x(), cell.y()))) {
            omitted.add(
                    "objects, or parts of them, that lie outside every map",
                    SourceNames.quote(object.own().name()) + " in "
                            + placed.map().name());
            return;
        }
        Traits traits = object.traits();
        String look = object.isDoor() ? null : TileMatcher.of(object, traits);
        addTile(cell, look, look != null && look.endsWith("-roof") ? traits.withSeal(true) : traits);
        if (object.isDoor()) {
            doors.add(new Door(cell, object));
            joined.add(cell);
        } else if (object.isExit()) {
            addObject(object, cell, null, exits.roleOf(object, placed));
        } else if (isForAGame(object, traits)) {
            addObject(object, cell, null, new Role.Scenery());
        } else if (look == null && !object.isHidden()) {
            omitted.add(
                    "scenery that no built-in tile is like",
                    SourceNames.quote(
                            object.has("name")
                                    ? object.text("name")
                                    : object.own().name()));
        }
    }

    List<LayerCells> finish() {
        for (PendingWall wall : walls) {
            Tile tile = tiles.tile(Autotile.edge(wall.look(), joinsAt(wall.cell())), wall.traits());
            things.add(wall.cell().x(), wall.cell().y(), tile);
        }
        doors.forEach(this::addDoor);
        Tile air = tiles.tile(null, Traits.NONE);
        for (PlacedMap placed : placedMaps) {
            for (int y = placed.y(); y < placed.y() + placed.map().heightCells(); y++) {
                for (int x = placed.x(); x < placed.x() + placed.map().widthCells(); x++) {
                    if (floors.grid().get(x, y) == 0) {
                        floors.set(x, y, air);
                    }
                }
            }
        }
        return List.of(
                new LayerCells(FLOORS.id(), floors.grid(), floors::stack),
                new LayerCells(THINGS.id(), things.grid(), things::stack));
    }

    /**
     * Whether an object has something that only a game can use: text, an inventory, a creature or a hidden mechanism.
     */
    private static boolean isForAGame(AtrinikObject object, Traits traits) {
        return !object.own().isFurtherPart()
                && (object.own().has("msg")
                        || !object.own().inventory().isEmpty()
                        || object.is("monster")
                        || (object.isHidden() && traits.equals(Traits.NONE)));
    }

    private void addTile(CellPos cell, @Nullable String look, Traits traits) {
        if (look != null && look.endsWith("-wall")) {
            walls.add(new PendingWall(cell, look, traits));
            joined.add(cell);
        } else if (look != null || !traits.equals(Traits.NONE)) {
            Tile tile = tiles.tile(look == null ? null : tiles.variant(look, cell.x(), cell.y()), traits);
            (tiles.isFlat(look) ? floors : things).add(cell.x(), cell.y(), tile);
        }
    }

    private void addDoor(Door door) {
        int across = Autotile.EAST | Autotile.WEST;
        String turn = (joinsAt(door.cell()) & across) == across ? "" : "-ns";
        String look = TileMatcher.material(door.object()) + "-door";
        Role role = new Role.Door(!door.object().is("door_closed"), Tile.of(look + "-open" + turn));
        addObject(door.object(), door.cell(), Tile.of(look + turn), role);
        if (door.object().has("slaying")) {
            omitted.add("the locks of doors, so that anyone can open them");
        }
    }

    private int joinsAt(CellPos cell) {
        return Autotile.edgeMask((x, y) -> joined.contains(new CellPos(x, y, cell.z())), cell.x(), cell.y());
    }

    private void addObject(AtrinikObject object, CellPos cell, @Nullable Tile tile, Role role) {
        Map<String, Property> properties = new HashMap<>();
        object.own().fields().forEach((key, value) -> properties.put(key, new Property.Text(value)));
        properties.keySet().removeAll(List.of("x", "y", "name"));
        if (!object.own().inventory().isEmpty()) {
            properties.put(
                    "inventory",
                    new Property.Items(object.own().inventory().stream()
                            .<Property>map(Property.Text::new)
                            .toList()));
            omitted.add("all but the archetypes' names of what objects hold, such as the monsters of spawn points");
        }
        int id = WorldLimits.checkRange("the number of objects", objects.size() + 1L, 0, FormatLimits.MAX_ELEMENTS);
        objects.add(new MapObject(
                id,
                object.text("name"),
                object.own().name(),
                Placement.ofCell(cell, THINGS.id()),
                tile,
                !object.isHidden(),
                role,
                properties));
        memory.hold(object.own().file(), HeapEstimates.of(objects.get(id - 1)));
    }
}
