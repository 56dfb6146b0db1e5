package dev.terrace.games;

import dev.terrace.world.chunk.CellChange;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.edit.MapSink;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Movement;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Policy;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.map.WallSettings;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileStack;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Two bases and a keep between them: a map of polygon walls on a fill tile, with free movement and fog. */
public final class ArenaMap {
    private static final Layer FLOORS = Layer.of(0, "floors");
    private static final Layer THINGS = Layer.of(1, "things").withDepth(Layer.Depth.WITH_ACTORS);
    private static final CellBox FIELD = new CellBox(-40, -24, 39, 23);
    private static final CellBox HILL = new CellBox(-2, -2, 1, 1);
    private static final Role WALL = new Role.Wall(Point.UNITS_PER_CELL, false);

    /** The walls of the south-east quarter, as x and y in cells. The other quarters mirror it. */
    private static final List<Shape.Outline> QUARTER = List.of(
            spine(0, 23, 29, 23, 39, 13, 39, 0),
            spine(0, 9, 5, 9, 8, 6, 8, 2),
            spine(18, 3, 18, 6, 21, 9, 27, 9),
            spine(0, 16, 7, 16),
            polygon(12, 12, 16, 11, 18, 15, 14, 18, 11, 16),
            polygon(25, 15, 30, 13, 27, 18),
            polygon(31, 3, 33, 5, 31, 7, 29, 5));

    private final List<MapObject> objects = new ArrayList<>();

    private ArenaMap() {}

    /** {@code tiles} are the built-in ones, whose images the sink already has. */
    public static void writeTo(MapSink sink, TileCatalog tiles) {
        ArenaMap arena = new ArenaMap();
        arena.addSide(-1, "west", "Red", 0xFFE5534B);
        arena.addSide(1, "east", "Blue", 0xFF4C9AFF);
        Shape hill = new Shape.Box(Point.ZERO, Point.cornerOf((int) HILL.widthCells(), (int) HILL.heightCells()));
        arena.add("hill", place(Point.cornerOf(HILL.minX(), HILL.minY()), hill), null, new Role.Scenery(), Map.of());
        paintHill(sink);
        Level level = Level.of(0, Grid.of(32, 32), List.of(FLOORS, THINGS))
                .withExtent(new Extent.Bounded(FIELD))
                .withFill(Tile.of("stone-floor"))
                .withPolicy(Policy.DEFAULT.withFog(Fog.RADIUS))
                .withWalls(new WallSettings(0, 0, true));
        CellPos neutralGround = new CellPos(0, 12, 0);
        sink.finish(
                MapDefinition.of("main", List.of(level), tiles, neutralGround).withMovement(Movement.FREE),
                arena.objects);
    }

    private void addSide(int signX, String gate, String team, int argb) {
        for (int signY : new int[] {-1, 1}) {
            for (Shape.Outline wall : QUARTER) {
                List<Point> points = wall.points().stream()
                        .map(point -> new Point(signX * point.x(), signY * point.y()))
                        .toList();
                add("wall", place(Point.ZERO, new Shape.Outline(points, wall.closed())), null, WALL, Map.of());
            }
            int row = mirrored(0, signY);
            for (int x : new int[] {5, 11}) {
                add(
                        "plate",
                        cell(mirrored(x, signX), row),
                        Tile.of("plate"),
                        new Role.Plate(),
                        Map.of("gate", new Property.Text(gate)));
            }
            Map<String, Property> colours =
                    Map.of("team", new Property.Text(team), "team_colour", new Property.Colour(argb));
            add("spawn", cell(mirrored(21, signX), row), null, new Role.Spawn(), colours);
        }
    }

    private static void paintHill(MapSink sink) {
        Map<ChunkPos, List<CellChange>> chunks = new HashMap<>();
        for (int y = HILL.minY(); y <= HILL.maxY(); y++) {
            for (int x = HILL.minX(); x <= HILL.maxX(); x++) {
                chunks.computeIfAbsent(ChunkPos.containing(x, y, 0), key -> new ArrayList<>())
                        .add(new CellChange(FLOORS.id(), ChunkPos.cellIndex(x, y), TileStack.of("carpet")));
            }
        }
        chunks.forEach((pos, cells) -> sink.putChunk(pos, Chunk.EMPTY.with(cells)));
    }

    private void add(String kind, Placement place, @Nullable Tile tile, Role role, Map<String, Property> properties) {
        objects.add(new MapObject(objects.size() + 1, kind, kind, place, tile, true, role, properties));
    }

    /** The mirror lies between cell -1 and cell 0. */
    private static int mirrored(int cell, int sign) {
        return sign > 0 ? cell : -1 - cell;
    }

    private static Placement cell(int x, int y) {
        return Placement.ofCell(new CellPos(x, y, 0), FLOORS.id());
    }

    private static Placement place(Point anchor, Shape shape) {
        return new Placement(0, THINGS.id(), anchor, shape, 0);
    }

    private static Shape.Outline spine(int... coordinates) {
        return new Shape.Outline(points(coordinates), false);
    }

    private static Shape.Outline polygon(int... coordinates) {
        return new Shape.Outline(points(coordinates), true);
    }

    private static List<Point> points(int[] coordinates) {
        return IntStream.range(0, coordinates.length / 2)
                .mapToObj(i -> Point.cornerOf(coordinates[2 * i], coordinates[2 * i + 1]))
                .toList();
    }
}
