package dev.terrace.formats.internal.atrinik;

import dev.terrace.art.internal.Autotile;
import dev.terrace.formats.internal.cells.StackGrid;
import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.job.LayerCells;
import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.source.Notes;
import dev.terrace.formats.internal.source.Words;
import dev.terrace.world.WorldLimits;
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

/** The maps of one level while they are read. */
final class Storey {
    private static final Layer FLOORS = Layer.of(0, "floors");
    private static final Layer THINGS = Layer.of(1, "things").withDepth(Layer.Depth.WITH_ACTORS);
    static final List<Layer> LAYERS = List.of(FLOORS, THINGS);

    /** Walls and doors take their look from their neighbours, and so wait until all are known. */
    private record Waiting(CellPos cell, String look, Traits traits) {}

    private record Door(CellPos cell, Thing thing) {}

    private final List<Plot> plots;
    private final Palette palette;
    private final Exits exits;
    private final Notes omitted;
    private final List<MapObject> objects;
    private final StackGrid floors;
    private final StackGrid things;
    private final List<Waiting> walls = new ArrayList<>();
    private final List<Door> doors = new ArrayList<>();
    private final Set<CellPos> joined = new HashSet<>();

    /** @param objects the map's objects so far, which it adds to */
    Storey(List<Plot> plots, ImportJob job, Palette palette, Exits exits, List<MapObject> objects) {
        this.plots = plots;
        this.palette = palette;
        this.exits = exits;
        this.omitted = job.omitted();
        this.objects = objects;
        this.floors = new StackGrid(job.cells());
        this.things = new StackGrid(job.cells());
    }

    void add(Thing thing, Plot plot) {
        CellPos cell = new CellPos(plot.x() + thing.x(), plot.y() + thing.y(), plot.z());
        if (!plot.holds(cell.x(), cell.y()) && plots.stream().noneMatch(other -> other.holds(cell.x(), cell.y()))) {
            omitted.add(
                    "objects, or parts of them, that lie outside every map",
                    Words.quote(thing.own().name()) + " in " + plot.map().name());
            return;
        }
        Traits traits = thing.traits();
        String look = thing.isDoor() ? null : Likeness.of(thing, traits);
        addTile(cell, look, look != null && look.endsWith("-roof") ? traits.withSeal(true) : traits);
        if (thing.isDoor()) {
            doors.add(new Door(cell, thing));
            joined.add(cell);
        } else if (thing.isExit()) {
            addObject(thing, cell, null, exits.roleOf(thing, plot));
        } else if (isForAGame(thing, traits)) {
            addObject(thing, cell, null, new Role.Scenery());
        } else if (look == null && !thing.isHidden()) {
            omitted.add(
                    "scenery that no built-in tile is like",
                    Words.quote(
                            thing.has("name") ? thing.text("name") : thing.own().name()));
        }
    }

    List<LayerCells> finish() {
        for (Waiting wall : walls) {
            Tile tile = palette.tile(Autotile.edge(wall.look(), joinsAt(wall.cell())), wall.traits());
            things.add(wall.cell().x(), wall.cell().y(), tile);
        }
        doors.forEach(this::addDoor);
        Tile air = palette.tile(null, Traits.NONE);
        for (Plot plot : plots) {
            for (int y = plot.y(); y < plot.y() + plot.map().heightCells(); y++) {
                for (int x = plot.x(); x < plot.x() + plot.map().widthCells(); x++) {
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

    /** Whether it holds what only a game can use: text, an inventory, a creature or a hidden mechanism. */
    private static boolean isForAGame(Thing thing, Traits traits) {
        return !thing.own().isFurtherPart()
                && (thing.own().has("msg")
                        || !thing.own().inventory().isEmpty()
                        || thing.is("monster")
                        || (thing.isHidden() && traits.equals(Traits.NONE)));
    }

    private void addTile(CellPos cell, @Nullable String look, Traits traits) {
        if (look != null && look.endsWith("-wall")) {
            walls.add(new Waiting(cell, look, traits));
            joined.add(cell);
        } else if (look != null || !traits.equals(Traits.NONE)) {
            Tile tile = palette.tile(look == null ? null : palette.variant(look, cell.x(), cell.y()), traits);
            (palette.isFlat(look) ? floors : things).add(cell.x(), cell.y(), tile);
        }
    }

    private void addDoor(Door door) {
        int across = Autotile.EAST | Autotile.WEST;
        String turn = (joinsAt(door.cell()) & across) == across ? "" : "-ns";
        String look = Likeness.material(door.thing()) + "-door";
        Role role = new Role.Door(!door.thing().is("door_closed"), Tile.of(look + "-open" + turn));
        addObject(door.thing(), door.cell(), Tile.of(look + turn), role);
        if (door.thing().has("slaying")) {
            omitted.add("the locks of doors, so that anyone can open them");
        }
    }

    private int joinsAt(CellPos cell) {
        return Autotile.edgeMask((x, y) -> joined.contains(new CellPos(x, y, cell.z())), cell.x(), cell.y());
    }

    private void addObject(Thing thing, CellPos cell, @Nullable Tile tile, Role role) {
        Map<String, Property> properties = new HashMap<>();
        thing.own().fields().forEach((key, value) -> properties.put(key, new Property.Text(value)));
        properties.keySet().removeAll(List.of("x", "y", "name"));
        if (!thing.own().inventory().isEmpty()) {
            properties.put(
                    "inventory",
                    new Property.Items(thing.own().inventory().stream()
                            .<Property>map(Property.Text::new)
                            .toList()));
            omitted.add("all but the archetypes' names of what objects hold, such as the monsters of spawn points");
        }
        int id = WorldLimits.checkRange("the number of objects", objects.size() + 1L, 0, FormatLimits.MAX_ELEMENTS);
        objects.add(new MapObject(
                id,
                thing.text("name"),
                thing.own().name(),
                Placement.ofCell(cell, THINGS.id()),
                tile,
                !thing.isHidden(),
                role,
                properties));
    }
}
