package dev.terrace.sim.internal;

import dev.terrace.world.edit.Edit;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.ChunkTraits;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Movement;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Edges;
import dev.terrace.world.tile.Terrain;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A map drawn in characters, as in a scenario: rows from an origin, and outside them out of bounds. */
public final class Plan {
    private static final Map<Character, Traits> LEGEND = Map.ofEntries(
            Map.entry('.', Traits.GROUND),
            Map.entry('~', Traits.NONE.withFloor(Terrain.WATER)),
            Map.entry('#', Traits.WALL),
            Map.entry('=', Traits.GROUND.withSolid(true)),
            Map.entry('_', Traits.NONE),
            Map.entry('%', Traits.NONE.withOpaque(true)),
            Map.entry('|', Traits.NONE.withSolid(true)),
            Map.entry('^', Traits.NONE.withSeal(true)),
            Map.entry('*', Traits.GROUND.withLight(3)),
            Map.entry(']', Traits.GROUND.withEdges(Edges.fence(Direction.E))),
            Map.entry('>', Traits.GROUND.withEdges(Edges.ledge(Direction.E))));
    private static final TileCatalog TILES = new TileCatalog(LEGEND.entrySet().stream()
            .map(entry -> TileType.of(entry.getKey().toString(), null, entry.getValue()))
            .toList());

    private final MemoryMap cells = new MemoryMap();
    private final List<MapObject> objects = new ArrayList<>();
    private MapDefinition map;
    private int left;
    private int top;

    public Plan() {
        this("main");
    }

    public Plan(String name) {
        map = MapDefinition.of(name, List.of(), TILES, CellPos.ORIGIN);
    }

    /** Where the rows of the levels that follow begin. */
    public Plan origin(int x, int y) {
        left = x;
        top = y;
        return this;
    }

    /** Adds a level, linked to the one below. A space is outside it. */
    public Plan level(int z, String... rows) {
        boolean below = map.level(z - 1) != null;
        map = map.withLevel(Level.of(z, Grid.of(16, 16), List.of(Layer.of(0, "tiles")))
                .withExtent(new Extent.Painted())
                .withLinks(false, below));
        if (below) {
            change(z - 1, level -> level.withLinks(true, level.linksDown()));
        }
        List<Edit.Cell> painted = new ArrayList<>();
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows[y].length(); x++) {
                painted.add(cell(new CellPos(left + x, top + y, z), rows[y].charAt(x)));
            }
        }
        cells.set(painted);
        return this;
    }

    /** Adds a square level of one character. */
    public Plan square(int z, int sideCells, char symbol) {
        return level(
                z,
                Collections.nCopies(sideCells, String.valueOf(symbol).repeat(sideCells))
                        .toArray(String[]::new));
    }

    public Plan set(int x, int y, int z, char symbol) {
        cells.set(List.of(cell(new CellPos(x, y, z), symbol)));
        return this;
    }

    public Plan change(int z, UnaryOperator<Level> change) {
        map = map.withLevel(change.apply(map.level(z)));
        return this;
    }

    public Plan noFlight(int z) {
        return change(z, level -> level.withPolicy(level.policy().withNoFlight(true)));
    }

    public Plan admittedOnly(int z) {
        return change(z, level -> level.withPolicy(level.policy().withAdmittedOnly(true)));
    }

    public Plan dark(int z) {
        return change(z, level -> level.withPolicy(level.policy().withAmbientLight(0)));
    }

    /** Removes both halves of the link under a level. */
    public Plan unlinked(int z) {
        change(z - 1, level -> level.withLinks(false, level.linksDown()));
        return change(z, level -> level.withLinks(level.linksUp(), false));
    }

    public Plan without(int z) {
        List<Level> rest = map.levels().stream().filter(level -> level.z() != z).toList();
        map = new MapDefinition(
                map.name(),
                rest,
                TILES,
                map.spawn(),
                map.ceiling(),
                map.movement(),
                map.actorsOverlap(),
                null,
                Map.of());
        return this;
    }

    public Plan spawn(int x, int y, int z) {
        map = map.withSpawn(new CellPos(x, y, z));
        return this;
    }

    public Plan ceiling(int z) {
        map = map.withCeiling(z);
        return this;
    }

    public Plan object(int id, int x, int y, int z, Role role) {
        return object(MapObject.inCell(id, new CellPos(x, y, z), 0, null, role));
    }

    public Plan object(MapObject object) {
        objects.add(object);
        return this;
    }

    /** Adds a spine through points in world units. */
    public Plan wall(int id, int z, int widthUnits, int... xy) {
        return object(spine(id, z, new Role.Wall(widthUnits, false), xy));
    }

    public static MapObject spine(int id, int z, Role.Wall wall, int... xy) {
        List<Point> points = IntStream.range(0, xy.length / 2)
                .mapToObj(i -> new Point(256L * xy[2 * i], 256L * xy[2 * i + 1]))
                .toList();
        return new MapObject(
                id,
                "",
                "",
                new Placement(z, 0, Point.ZERO, new Shape.Outline(points, false), 0),
                null,
                true,
                wall,
                Map.of());
    }

    public Plan bodyCollision(boolean on) {
        map = map.withBodyCollision(on);
        return this;
    }

    public Plan free() {
        return movement(Movement.FREE);
    }

    public Plan movement(Movement movement) {
        map = map.withMovement(movement);
        return this;
    }

    public MapSource source() {
        cells.finish(map, objects);
        return cells;
    }

    public ChunkTraits traits(ChunkPos pos) {
        return new ChunkTraits(pos, cells.chunk(pos), map.level(pos.z()), TILES);
    }

    /** What a cell is, read from its tile and not through the simulation. Null if it is outside its level. */
    Traits at(int x, int y, int z) {
        TileStack stack = cells.chunk(ChunkPos.containing(x, y, z)).get(0, ChunkPos.cellIndex(x, y));
        return stack.isEmpty() || map.level(z) == null
                ? null
                : TILES.find(stack.tiles().get(0).type()).traits();
    }

    public MapDefinition map() {
        return map;
    }

    private static Edit.Cell cell(CellPos pos, char symbol) {
        return new Edit.Cell(pos, 0, symbol == ' ' ? TileStack.EMPTY : TileStack.of(String.valueOf(symbol)));
    }
}
