package dev.terrace.games;

import dev.terrace.world.chunk.CellChange;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.edit.MapSink;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.LevelLook;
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
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Two bases and a beacon between them: a map of polygon walls, with free movement and fog. The pictures of its tiles are
 * in the arena template's art.
 */
public final class ArenaMap {
    private static final Layer FLOORS = Layer.of(0, "floors");
    private static final Layer THINGS = Layer.of(1, "things").withDepth(Layer.Depth.WITH_ACTORS);
    private static final CellBox SPACE = new CellBox(-64, -32, 63, 31);
    private static final int BEACON_CELLS = 6;
    private static final int PLANET_CELLS = 8;
    private static final int PADS_X = 23;
    private static final int WALL_CELLS_A_TICK = 16;
    private static final List<Integer> PADS_Y = List.of(1, 3);
    private static final Role WALL = new Role.Wall(Point.UNITS_PER_CELL * 3 / 4, false);
    private static final Role GLASS = new Role.Wall(Point.UNITS_PER_CELL / 3, true);
    private static final Role HULL = new Role.Wall(Point.UNITS_PER_CELL, true);
    private static final List<String> STARS = List.of("space", "space-1", "space-2", "space-3", "space-4", "space-5");
    private static final List<String> DECK =
            List.of("deck", "deck-vent", "deck-lamp", "deck-red", "deck-blue", "pad-red", "pad-blue");
    private static final List<String> PICTURES = List.of("beacon", "planet-red", "planet-blue");

    /** The walls of the south-east quarter, as x and y in cells. The other quarters mirror it. */
    private static final List<Shape.Outline> QUARTER = List.of(
            spine(4, 7, 6, 7, 8, 5),
            spine(17, 5, 17, 6, 19, 8, 21, 8),
            polygon(0, 10, 3, 12, 0, 13),
            polygon(11, 8, 14, 7, 16, 10, 13, 12, 10, 11),
            polygon(11, 0, 14, 0, 12, 2));

    private static final Shape.Outline EDGE = spine(0, 17, 19, 17, 27, 9, 27, 0);
    private static final Shape.Outline WINDOW = spine(0, 5, 2, 5);

    private final List<MapObject> objects = new ArrayList<>();

    private ArenaMap() {}

    /** {@code tiles} are the built-in ones, whose images the sink already has. */
    public static void writeTo(MapSink sink, TileCatalog tiles) {
        ArenaMap arena = new ArenaMap();
        arena.addSide(-1, "Red");
        arena.addSide(1, "Blue");
        arena.addPicture("beacon", 0, 0, BEACON_CELLS);
        arena.addPicture("planet-red", -35, -3, PLANET_CELLS);
        arena.addPicture("planet-blue", 35, 3, PLANET_CELLS);
        paintFloor(sink);
        Level level = Level.of(0, Grid.of(32, 32), List.of(FLOORS, THINGS))
                .withExtent(new Extent.Bounded(SPACE))
                .withFill(Tile.of("space"))
                .withPolicy(Policy.DEFAULT.withFog(Fog.RADIUS))
                .withWalls(new WallSettings(0, WALL_CELLS_A_TICK, true))
                .withLook(LevelLook.DEFAULT.withIsometricView(false).withActorScale(1.25));
        List<TileType> types = Stream.of(DECK, STARS, PICTURES)
                .flatMap(List::stream)
                .map(name -> TileType.of(name, null, Traits.GROUND))
                .toList();
        CellPos neutralGround = new CellPos(0, 14, 0);
        sink.finish(
                MapDefinition.of("main", List.of(level), tiles.with(types), neutralGround)
                        .withMovement(Movement.FREE),
                arena.objects);
    }

    private void addSide(int signX, String team) {
        for (int signY : new int[] {-1, 1}) {
            QUARTER.forEach(wall -> addWall(wall, WALL, signX, signY));
            addWall(EDGE, HULL, signX, signY);
            addWall(WINDOW, GLASS, signX, signY);
            for (int y : PADS_Y) {
                Placement place =
                        Placement.ofCell(new CellPos(mirrored(PADS_X, signX), mirrored(y, signY), 0), FLOORS.id());
                add("spawn", place, null, new Role.Spawn(), Map.of("team", new Property.Text(team)));
            }
        }
    }

    private void addPicture(String name, int middleX, int middleY, int sideCells) {
        Shape square = new Shape.Box(Point.ZERO, Point.cornerOf(sideCells, sideCells));
        Point corner = Point.cornerOf(middleX - sideCells / 2, middleY - sideCells / 2);
        add(name, new Placement(0, FLOORS.id(), corner, square, 0), Tile.of(name), new Role.Scenery(), Map.of());
    }

    private void addWall(Shape.Outline wall, Role role, int signX, int signY) {
        List<Point> points = wall.points().stream()
                .map(point -> new Point(signX * point.x(), signY * point.y()))
                .toList();
        Shape shape = new Shape.Outline(points, wall.closed());
        add("wall", new Placement(0, THINGS.id(), Point.ZERO, shape, 0), null, role, Map.of());
    }

    private static void paintFloor(MapSink sink) {
        SplittableRandom random = new SplittableRandom(1);
        Map<ChunkPos, List<CellChange>> chunks = new HashMap<>();
        for (int y = SPACE.minY(); y <= SPACE.maxY(); y++) {
            for (int x = SPACE.minX(); x <= SPACE.maxX(); x++) {
                String deck = deckAt(Math.max(x, -1 - x), Math.max(y, -1 - y), x < 0 ? "red" : "blue");
                String tile = deck != null ? deck : STARS.get(random.nextInt(STARS.size()));
                chunks.computeIfAbsent(ChunkPos.containing(x, y, 0), key -> new ArrayList<>())
                        .add(new CellChange(FLOORS.id(), ChunkPos.cellIndex(x, y), TileStack.of(tile)));
            }
        }
        chunks.forEach((pos, cells) -> sink.putChunk(pos, Chunk.EMPTY.with(cells)));
    }

    /** The tile of a cell in the south-east quarter, or null if that is outside the hull. */
    private static @Nullable String deckAt(int x, int y, String team) {
        if (x > 26 || y > 16 || x + y > 35) {
            return null;
        }
        if (x == PADS_X && PADS_Y.contains(y)) {
            return "pad-" + team;
        }
        if ((x == PADS_X + 2 && y < 7) || (y == 6 && x > PADS_X - 3 && x < PADS_X + 2) || (x == 9 && y < 3)) {
            return "deck-" + team;
        }
        if (x % 6 == 4 && y % 6 == 4) {
            return "deck-lamp";
        }
        return x > 3 && (x * 7 + y * 11) % 17 == 0 ? "deck-vent" : "deck";
    }

    private void add(String kind, Placement place, @Nullable Tile tile, Role role, Map<String, Property> properties) {
        objects.add(new MapObject(objects.size() + 1, kind, kind, place, tile, true, role, properties));
    }

    /** The mirror lies between cell -1 and cell 0. */
    private static int mirrored(int cell, int sign) {
        return sign > 0 ? cell : -1 - cell;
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
