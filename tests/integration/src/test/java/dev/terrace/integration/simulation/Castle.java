package dev.terrace.integration.simulation;

import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.NpcKind;
import dev.terrace.store.internal.ImportRequest;
import dev.terrace.world.internal.MemoryMap;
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
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The map on which the features meet: a hall with fog, under a gallery that covers its east, and over a private vault. A
 * steward lives in a strongroom of polygon walls. Each import brings a new edition, which has a floor tile of its own.
 */
final class Castle implements Game {
    static final String NAME = "castle";
    static final String VAULT = "vault";
    static final String STEWARD = Town.SECRET + "-steward";
    static final String HOARD = Town.SECRET + "-hoard";
    static final int VAULT_Z = -1;
    static final int GALLERY_Z = 1;
    static final CellBox STRONGROOM = new CellBox(7, 7, 8, 8);
    static final CellPos SPAWN = new CellPos(5, 5, 0);
    static final ImportRequest SOURCE = new ImportRequest(List.of("castle.tmx"), true);

    /** The side of the square in the north-west where players are put and walls are built. */
    static final int YARD_CELLS = 6;

    private static final CellBox BOX = new CellBox(0, 0, 9, 9);
    private static final String FLOOR = "floor-";

    @Override
    public void start(GameWorld world) {
        if (world.map(NAME).npc(STEWARD) == null) {
            world.map(NAME).spawnSaved(NpcKind.of(STEWARD, "villager"), new CellPos(7, 7, 0));
        }
    }

    static CellPos placeOn(int z, RandomGenerator random) {
        return new CellPos(random.nextInt(YARD_CELLS), random.nextInt(YARD_CELLS), z);
    }

    static TileStack floorOf(int edition) {
        return TileStack.of(FLOOR + edition);
    }

    static int editionOf(MapDefinition castle) {
        return castle.tiles().types().stream()
                .map(TileType::name)
                .filter(name -> name.startsWith(FLOOR))
                .mapToInt(name -> Integer.parseInt(name.substring(FLOOR.length())))
                .findFirst()
                .orElseThrow();
    }

    /** {@code units} are the x and y of each point in turn. */
    static MapObject wall(int id, int z, int... units) {
        List<Point> points = IntStream.range(0, units.length / 2)
                .mapToObj(i -> new Point(
                        (long) units[2 * i] * Point.SUBUNITS_PER_UNIT,
                        (long) units[2 * i + 1] * Point.SUBUNITS_PER_UNIT))
                .toList();
        Placement placement = new Placement(z, 0, Point.ZERO, new Shape.Outline(points, false), 0);
        return new MapObject(id, "", "", placement, null, true, new Role.Wall(4, false), Map.of());
    }

    static MemoryMap map(int edition, Movement movement) {
        MemoryMap map = new MemoryMap();
        Picture picture = Picture.still(map.putAsset((FLOOR + edition).getBytes(StandardCharsets.UTF_8)), 0, 0, 32, 32);
        TileCatalog tiles = new TileCatalog(Stream.of(FLOOR + edition, VAULT)
                .map(name -> TileType.of(name, picture, Traits.GROUND))
                .toList());
        Town.paint(map, BOX, VAULT_Z, VAULT);
        Town.paint(map, BOX, 0, FLOOR + edition);
        Town.paint(map, new CellBox(3, 0, 9, 9), GALLERY_Z, FLOOR + edition);
        List<Level> levels = List.of(
                level(VAULT_Z).withLinks(true, false).withPolicy(Policy.DEFAULT.withAdmittedOnly(true)),
                level(0).withLinks(true, true).withPolicy(Policy.DEFAULT.withFog(Fog.SIGHT)),
                level(GALLERY_Z).withLinks(false, true));
        map.finish(MapDefinition.of(NAME, levels, tiles, SPAWN).withMovement(movement), objects());
        return map;
    }

    private static Level level(int z) {
        return Level.of(z, Grid.of(32, 32), List.of(Layer.of(0, "ground"))).withExtent(new Extent.Bounded(BOX));
    }

    private static List<MapObject> objects() {
        int near = STRONGROOM.minX() * Point.UNITS_PER_CELL;
        int far = (STRONGROOM.maxX() + 1) * Point.UNITS_PER_CELL;
        return List.of(
                wall(1, 0, near, near, far, near, far, far, near, far, near, near),
                MapObject.inCell(2, new CellPos(8, 8, 0), 0, null, new Role.Scenery())
                        .withName(HOARD),
                portal(3, 1, 1, Town.ROAD, CellPos.ORIGIN),
                portal(4, 4, 1, InstancePlay.NAMES.get(0), SPAWN),
                portal(5, 1, 4, null, new CellPos(3, 3, VAULT_Z)));
    }

    private static MapObject portal(int id, int x, int y, String map, CellPos target) {
        return MapObject.inCell(id, new CellPos(x, y, 0), 0, null, new Role.Portal(map, target));
    }
}
