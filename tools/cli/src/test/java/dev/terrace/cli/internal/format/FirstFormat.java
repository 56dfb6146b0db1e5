package dev.terrace.cli.internal.format;

import dev.terrace.server.game.UserRole;
import dev.terrace.server.internal.access.Passwords;
import dev.terrace.store.internal.Accounts;
import dev.terrace.store.internal.PackedMemory;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.ContentHash;
import dev.terrace.world.actor.Profile;
import dev.terrace.world.actor.Status;
import dev.terrace.world.chunk.CellChange;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.chunk.ChunkLayer;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.internal.actor.Locomotion;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Generation;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.LayerImage;
import dev.terrace.world.map.Layout;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.LevelLook;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Movement;
import dev.terrace.world.map.Parallax;
import dev.terrace.world.map.PixelSize;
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
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.Terrain;
import dev.terrace.world.tile.TerrainSet;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * What the committed world of format 1 holds: one of each kind of record. Run as a program, it writes such a world to a
 * new folder. The committed one is never written again.
 */
public final class FirstFormat {
    static final ContentHash IMAGE = ContentHash.of(png());
    static final Path COMMITTED = Path.of("src/test/worlds/format-1");
    static final long CLOCK_TICKS = 12_345;
    static final UUID EDIT = new UUID(1, 2);
    static final String PASSWORD = "a long password";
    static final Accounts.Ban BAN = new Accounts.Ban("192.0.2.66", "spam");
    static final ChunkPos CHUNK_POS = new ChunkPos(-1, 0, 0);
    static final String SETTINGS = """
            start_map = "town"
            max_players = 12
            step_ticks = 3
            view_radius_cells = 20
            view_distance_cells = 96
            chunk_memory_mib = 64
            guests = false
            max_connections_per_address = 5
            allowed_origins = ["https://example.org"]
            """;

    private static final Map<String, Property> PROPERTIES = Map.of(
            "text", new Property.Text("größer \"als\"\n"),
            "whole", new Property.Whole(Long.MIN_VALUE),
            "real", new Property.Real(0.1),
            "flag", new Property.Flag(true),
            "colour", new Property.Colour(0x80FF0010),
            "file", new Property.FilePath("notes/a.txt"),
            "reference", new Property.Reference(3),
            "group", new Property.Group("Loot", Map.of("items", new Property.Items(List.of(new Property.Whole(1))))));

    private FirstFormat() {}

    public static void main(String[] args) throws IOException {
        WorldFolder folder = new WorldFolder(Path.of(args[0]));
        folder.putMap(sink -> {
            sink.putAsset(png());
            sink.putChunk(CHUNK_POS, chunk());
            sink.finish(town(), objects());
        });
        folder.putMap(sink -> sink.finish(sea(), List.of()));
        Files.writeString(folder.path().resolve("world.toml"), SETTINGS);
        try (WorldStore store = folder.open()) {
            store.commit(
                    CLOCK_TICKS,
                    List.of(
                            new Write.Player(player()),
                            new Write.Memory("Ada", "town", CHUNK_POS, PackedMemory.of(PackedChunk.of(memory()))),
                            new Write.EditDone(EDIT)));
            store.accounts().put(new Accounts.Account("Ada", Passwords.hash(PASSWORD), UserRole.BUILDER.name()));
            store.accounts().ban(BAN);
        }
    }

    /** Copies a world's folder file by file. */
    static WorldFolder copy(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.toList()) {
                Files.copy(file, to.resolve(from.relativize(file)));
            }
        }
        return new WorldFolder(to);
    }

    static byte[] png() {
        return Base64.getDecoder()
                .decode("iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAAAAADRSSBWAAAAC0lEQVR4nGNwOAAAAUMBAQURd3wAAAAASUVORK5CYII=");
    }

    static MapDefinition town() {
        Layer.Style style = new Layer.Style(
                1.5f, -2, 0x80FFEEDD, new PixelSize(8, 8), new Parallax(0.5f, 2, 3, 4), Layer.Blend.SCREEN);
        List<Layer> layers = List.of(
                Layer.of(0, "ground"),
                Layer.of(9, "moss"),
                new Layer(
                        7,
                        "sky",
                        false,
                        true,
                        Layer.Depth.ABOVE_ACTORS,
                        style,
                        List.of(new LayerImage("grass", -1, 2, 64, 32, true, false))));
        Level ground = new Level(
                0,
                Grid.of(32, 16),
                new Extent.Bounded(new CellBox(-32, 0, 9, 31)),
                layers,
                true,
                false,
                new Policy(false, false, Fog.SIGHT, 100),
                Tile.of("grass"),
                new WallSettings(256, 3, true),
                LevelLook.DEFAULT);
        Level loft = Level.of(1, ground.grid(), layers)
                .withLinks(false, true)
                .withExtent(new Extent.Painted())
                .withPolicy(new Policy(true, true, Fog.RADIUS, 0));
        return MapDefinition.of(
                        "town",
                        List.of(
                                ground,
                                loft,
                                level(-1, Grid.DrawOrder.RIGHT_DOWN, new Layout.Isometric()),
                                level(-2, Grid.DrawOrder.RIGHT_UP, new Layout.Oblique(3, -2)),
                                level(-3, Grid.DrawOrder.LEFT_DOWN, new Layout.Staggered(Layout.Axis.X, true)),
                                level(-4, Grid.DrawOrder.LEFT_UP, new Layout.Hexagonal(Layout.Axis.Y, false, 8))),
                        tiles(),
                        new CellPos(1, 2, 0))
                .withCeiling(1)
                .withMovement(Movement.FREE);
    }

    static MapDefinition sea() {
        return MapDefinition.of(
                        "sea",
                        List.of(level(0, Grid.DrawOrder.RIGHT_DOWN, new Layout.Orthogonal())),
                        new TileCatalog(List.of()),
                        CellPos.ORIGIN)
                .withGeneration(new Generation("archipelago", 1, -7));
    }

    /** Its first layer needs two bytes a cell, its second one, and its third none. */
    static Chunk chunk() {
        TileStack stack = TileStack.of(Tile.of("grass", 5), new Tile("lamp", 8, -3, 4, 128));
        return new Chunk(List.of(
                ChunkLayer.of(0, cell -> TileStack.of(new Tile("grass", 0, cell % 300, 0, Tile.FULL_ALPHA))),
                ChunkLayer.of(7, cell -> cell == 33 ? stack : TileStack.EMPTY),
                ChunkLayer.of(9, cell -> TileStack.of("grass"))));
    }

    static Chunk memory() {
        return Chunk.EMPTY.with(List.of(new CellChange(0, 31, TileStack.of("grass"))));
    }

    static List<MapObject> objects() {
        Point corner = new Point(8192, 4096);
        List<Point> points = List.of(Point.ZERO, corner, new Point(-4096, 8192));
        Shape box = new Shape.Box(Point.ZERO, corner);
        return List.of(
                object(1, new Shape.Spot(), new Role.Spawn()),
                object(2, box, new Role.Door(true, Tile.of("grass"))).withTile(Tile.of("lamp")),
                object(3, box, new Role.Portal("sea", new CellPos(-5, 6, 0))),
                object(4, box, new Role.Portal(null, CellPos.ORIGIN)),
                object(5, box, new Role.Plate()),
                object(6, new Shape.Ellipse(Point.ZERO, corner), new Role.Trigger()),
                object(7, new Shape.Spot(), new Role.Light(4)),
                object(8, new Shape.Outline(points, false), new Role.Wall(10, true)),
                object(9, new Shape.Outline(points, true), new Role.Wall(0, false)),
                new MapObject(
                        10,
                        "chest",
                        "loot",
                        new Placement(1, 7, new Point(-1, 1L << 40), box, 22.5),
                        null,
                        false,
                        new Role.Scenery(),
                        data()));
    }

    static ActorState player() {
        return new ActorState(
                "Ada",
                "town",
                new CellPos(-2, 3, 0),
                true,
                Map.of("wings", ActorState.FOREVER, "potion", 99_999L),
                Set.of(new ActorState.Admission("town", 1)),
                Set.of(Status.PARALYZED, Status.INVISIBLE, Status.SEE_INVISIBLE, Status.DARK_SIGHT, Status.LANTERN),
                Map.of(),
                new CellPos(0, 3, 0),
                new Point(-12_000, 28_000),
                0,
                Map.of(),
                Locomotion.DEFAULT,
                new Profile("knight", "red", data()));
    }

    private static Map<String, Property> data() {
        Map<String, Property> data = PROPERTIES;
        for (Audience audience : List.of(Audience.EVERYONE, Audience.OWNER, Audience.NOBODY)) {
            data = new DataKey<>("key_" + audience.name().toLowerCase(Locale.ROOT), Integer.class, 0, audience)
                    .write(data, 7);
        }
        return data;
    }

    private static MapObject object(int id, Shape shape, Role role) {
        return new MapObject(
                id, "", "", new Placement(0, 0, Point.centreOf(5, 3 * id), shape, 0), null, true, role, Map.of());
    }

    private static Level level(int z, Grid.DrawOrder order, Layout layout) {
        return Level.of(z, new Grid(new PixelSize(32, 16), order, layout), List.of(Layer.of(0, "ground")));
    }

    private static TileCatalog tiles() {
        Picture still = Picture.still(IMAGE, 0, 0, 1, 1);
        Picture moving = new Picture(
                List.of(new Frame(IMAGE, 0, 0, 1, 1, 90), new Frame(IMAGE, 1, 0, 1, 1, 110)), -1, 2, true, true);
        Traits all =
                new Traits(true, true, true, true, Set.of(Terrain.LAND, Terrain.WATER, Terrain.FIRE, Terrain.CLOUD), 5);
        TerrainSet shore = new TerrainSet(
                "shore",
                TerrainSet.Kind.CORNER,
                List.of(new TerrainSet.Material("sand", 0xFFFFEE88, 0.5)),
                List.of(new TerrainSet.Member(Tile.of("grass", 1), List.of(0, 1, 0, 1, 0, 0, 0, 0), 2)));
        return new TileCatalog(
                List.of(
                        TileType.of("grass", still, Traits.GROUND),
                        new TileType("lamp", moving, all, TileType.Form.BLOCK, still),
                        TileType.of("void", null, Traits.NONE)),
                List.of(shore));
    }
}
