package dev.terrace.bench.internal.world;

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
import dev.terrace.world.map.Tileset;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A square map around the origin. Each chunk has 20 bent walls and 20 other objects, which depend only on its place, so
 * towns of all sizes are the same in the middle.
 */
record TownMap(String name, int reachChunks) {
    static final int WALLS_PER_CHUNK = 20;

    private static final int TILE_TYPES = 500;
    private static final int WALL_WIDTH_UNITS = 20;
    private static final long MAX_LEG_SUBUNITS = 4L * Point.SUBUNITS_PER_CELL;
    private static final int NPC_PLACES = 2;

    /** With the walls, these are the objects of one chunk. */
    private static final List<Role> ROLES = Stream.of(
                    Collections.<Role>nCopies(14, new Role.Scenery()),
                    Collections.<Role>nCopies(3, new Role.Trigger()),
                    Collections.<Role>nCopies(2, new Role.Light(5)),
                    List.<Role>of(new Role.Door(false, null)))
            .flatMap(List::stream)
            .toList();

    private static final Tileset TILES = new Tileset(
            "town",
            new TileCatalog(IntStream.range(0, TILE_TYPES)
                    .mapToObj(number -> TileType.of(typeName(number), null, Traits.GROUND))
                    .toList()),
            IntStream.range(0, TILE_TYPES / 10)
                    .boxed()
                    .collect(
                            Collectors.toMap(TownMap::typeName, number -> Map.of("cost", new Property.Whole(number)))));

    /** The town that has about so many walls. */
    static TownMap withWalls(String name, int walls) {
        return new TownMap(name, (int) Math.max(1, Math.round(Math.sqrt((double) walls / WALLS_PER_CHUNK) / 2)));
    }

    Level level(Fog fog) {
        int reachCells = reachChunks * ChunkPos.SIDE_CELLS;
        return Level.of(0, Grid.of(32, 32), List.of(Layer.of(0, "ground")))
                .withExtent(new Extent.Bounded(new CellBox(-reachCells, -reachCells, reachCells - 1, reachCells - 1)))
                .withFill(Tile.of(typeName(0)))
                .withPolicy(Policy.DEFAULT.withFog(fog));
    }

    MapDefinition definition(Fog fog, Movement movement) {
        return MapDefinition.of(name, List.of(level(fog)), TILES.tiles(), CellPos.ORIGIN)
                .withTileProperties(TILES.tileProperties())
                .withMovement(movement);
    }

    List<MapObject> objects() {
        List<MapObject> objects = new ArrayList<>();
        for (int y = -reachChunks; y < reachChunks; y++) {
            for (int x = -reachChunks; x < reachChunks; x++) {
                addChunk(new ChunkPos(x, y, 0), objects);
            }
        }
        for (int i = 0; i < NPC_PLACES; i++) {
            Role role = new Role.Npc("guard", 1, 5, 60, false);
            objects.add(MapObject.inCell(objects.size() + 1, new CellPos(10 * i, 20, 0), 0, null, role));
        }
        return objects;
    }

    void writeTo(MapSink sink) {
        sink.putTileset(TILES);
        sink.finish(definition(Fog.OPEN, Movement.GRID), objects());
    }

    private static void addChunk(ChunkPos chunk, List<MapObject> objects) {
        SplittableRandom random = new SplittableRandom(chunk.key());
        for (int i = 0; i < WALLS_PER_CHUNK; i++) {
            List<Point> spine = Stream.iterate(Point.ZERO, last -> last.plus(new Point(leg(random), leg(random))))
                    .limit(4)
                    .toList();
            CellPos cell = chunk.cell(random.nextInt(ChunkPos.CELLS));
            Placement place =
                    new Placement(0, 0, Point.cornerOf(cell.x(), cell.y()), new Shape.Outline(spine, false), 0);
            objects.add(new MapObject(
                    objects.size() + 1, "", "", place, null, true, new Role.Wall(WALL_WIDTH_UNITS, false), Map.of()));
        }
        for (Role role : ROLES) {
            Tile tile = Tile.of(typeName(random.nextInt(TILE_TYPES)));
            objects.add(
                    MapObject.inCell(objects.size() + 1, chunk.cell(random.nextInt(ChunkPos.CELLS)), 0, tile, role));
        }
    }

    private static String typeName(int number) {
        return "town/" + number;
    }

    private static long leg(SplittableRandom random) {
        return random.nextLong(-MAX_LEG_SUBUNITS, MAX_LEG_SUBUNITS);
    }
}
