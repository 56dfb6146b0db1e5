package dev.terrace.integration.simulation;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.NpcKind;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Policy;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * The simulated world and its game. The town has fog, a sealed room and a private cellar, and a portal joins it to a
 * long road without fog. Coins lie on both, and every few ticks the game lays a milestone in a chunk that was never loaded. All that no player may learn has {@link #SECRET} in its name.
 */
final class Town implements Game {
    static final String TOWN = "town";
    static final String ROAD = "road";
    static final String SECRET = "secret";
    static final String COIN = "coin";
    static final int COINS_PER_MAP = 12;
    static final int CELLAR_Z = -1;
    static final int MILESTONE_Z = 7;
    static final int TICKS_PER_MILESTONE = 4;
    static final CellBox ROOM = new CellBox(-1, 6, 1, 8);
    static final DataKey<String> BAG = new DataKey<>("bag", String.class, "", Audience.OWNER);
    static final List<String> OPEN_TILES = List.of("grass", "sand", "moss", "wall");
    static final List<String> SECRET_TILES = List.of("secret-rug", "secret-gold");
    static final byte[] SECRET_IMAGE = "a secret picture".getBytes(UTF_8);

    private static final DataKey<String> NOTE = new DataKey<>("note", String.class, "", Audience.NOBODY);
    private static final CellBox ROOM_WITH_WALLS = new CellBox(-2, 5, 2, 9);
    private static final CellPos PORTAL = new CellPos(3, 3, 0);

    private final NavigableSet<Long> milestoneTicks = new TreeSet<>();
    private long lastMilestoneTick = Long.MAX_VALUE;

    static CellBox boxOf(String map) {
        return map.equals(TOWN) ? new CellBox(-10, -10, 10, 10) : new CellBox(-4, -4, 250, 4);
    }

    /** Any cell that a player may be put on, mostly where four chunks meet. */
    static CellPos placeOn(String map, RandomGenerator random) {
        int maxX = random.nextInt(4) == 0 ? boxOf(map).maxX() : 4;
        return new CellPos(random.nextInt(-4, maxX + 1), random.nextInt(-4, 5), 0);
    }

    static boolean isSecret(String map, CellPos cell) {
        return map.equals(TOWN) && (cell.z() == CELLAR_Z || ROOM.contains(cell.x(), cell.y()));
    }

    /** Where on the road's map the milestone of this tick lies. */
    static CellPos milestoneOf(long tick) {
        return new CellPos(Math.toIntExact(tick * ChunkPos.SIDE_CELLS), 1000, MILESTONE_Z);
    }

    static WorldFolder createIn(Path path) {
        WorldFolder folder = new WorldFolder(path);
        folder.putMap(map(TOWN, ROAD)::copyTo);
        folder.putMap(map(ROAD, TOWN)::copyTo);
        return folder;
    }

    /** Lets the server come to rest. */
    void layNoMilestoneAfter(long tick) {
        lastMilestoneTick = tick;
    }

    /** The ticks in which a milestone was laid. The game misses some, as it stands still during an import. */
    NavigableSet<Long> milestoneTicks() {
        return milestoneTicks;
    }

    @Override
    public void start(GameWorld world) {
        world.map(TOWN).spawn(NpcKind.of("secret-ghost", "ghost"), new CellPos(0, 7, 0));
        world.on(GameEvent.Joining.class, joining -> {
            if (joining.state().name().equals(Builder.nameOn(ROAD))) {
                joining.setState(joining.state().movedTo(ROAD, CellPos.ORIGIN));
            }
        });
        milestoneTicks.tailSet(world.clockTicks(), false).clear();
        world.every(1, () -> {
            if (world.clockTicks() % TICKS_PER_MILESTONE == 0 && world.clockTicks() <= lastMilestoneTick) {
                world.map(ROAD).edit(Edit.setCell(milestoneOf(world.clockTicks()), 0, TileStack.of("sand")));
                milestoneTicks.add(world.clockTicks());
            }
        });
        world.on(GameEvent.Joined.class, joined -> joined.player().set(NOTE, "a secret note"));
    }

    static MapObject coin(int id, String name, CellPos at) {
        return MapObject.inCell(id, at, 0, Tile.of("sand"), new Role.Scenery()).withName(name);
    }

    private static MemoryMap map(String name, String otherName) {
        MemoryMap map = new MemoryMap();
        Level ground = Level.of(0, Grid.of(32, 32), List.of(Layer.of(0, "ground")))
                .withExtent(new Extent.Bounded(boxOf(name)));
        List<Level> levels = List.of(ground, Level.of(MILESTONE_Z, ground.grid(), ground.layers()));
        List<MapObject> objects = new ArrayList<>();
        paint(map, boxOf(name), 0, "grass");
        for (int i = 0; i < COINS_PER_MAP; i++) {
            CellPos at = new CellPos(i % 4 * 2 - 3, i / 4 * 2 - 3, 0);
            objects.add(coin(i + 1, COIN + "-" + name + "-" + i, at));
        }
        objects.add(MapObject.inCell(50, PORTAL, 0, null, new Role.Portal(otherName, CellPos.ORIGIN)));
        if (name.equals(TOWN)) {
            Level cellar = Level.of(CELLAR_Z, ground.grid(), ground.layers()).withExtent(ground.extent());
            levels = List.of(
                    ground.withLinks(false, true).withPolicy(Policy.DEFAULT.withFog(Fog.SIGHT)),
                    cellar.withLinks(true, false).withPolicy(Policy.DEFAULT.withAdmittedOnly(true)));
            paint(map, ROOM_WITH_WALLS, 0, "wall");
            paint(map, ROOM, 0, SECRET_TILES.get(0));
            paint(map, boxOf(name), CELLAR_Z, SECRET_TILES.get(0));
        }
        map.finish(MapDefinition.of(name, levels, tiles(map), CellPos.ORIGIN), objects);
        return map;
    }

    private static TileCatalog tiles(MemoryMap map) {
        Picture open = Picture.still(map.putAsset(new byte[900]), 0, 0, 32, 32);
        Picture secret = Picture.still(map.putAsset(SECRET_IMAGE), 0, 0, 32, 32);
        return new TileCatalog(Stream.concat(
                        OPEN_TILES.stream()
                                .map(tile ->
                                        TileType.of(tile, open, tile.equals("wall") ? Traits.WALL : Traits.GROUND)),
                        SECRET_TILES.stream().map(tile -> TileType.of(tile, secret, Traits.GROUND)))
                .toList());
    }

    static void paint(MemoryMap map, CellBox box, int z, String tile) {
        List<Edit.Cell> cells = new ArrayList<>();
        for (int y = box.minY(); y <= box.maxY(); y++) {
            for (int x = box.minX(); x <= box.maxX(); x++) {
                cells.add(new Edit.Cell(new CellPos(x, y, z), 0, TileStack.of(tile)));
            }
        }
        map.set(cells);
    }
}
