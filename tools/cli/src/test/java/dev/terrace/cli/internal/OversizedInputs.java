package dev.terrace.cli.internal;

import dev.terrace.formats.Importer;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Game;
import dev.terrace.store.internal.folder.ScriptFiles;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.store.internal.media.MediaLoader;
import dev.terrace.testkit.internal.media.SampleMedia;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.MapSink;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.TileCatalog;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;

/** Gives Terrace inputs that a heap of 256 MB cannot hold, and prints a line for what it says to each. */
final class OversizedInputs {
    private static final String MAP = "<map width='9' height='9' tilewidth='16' tileheight='16'>";
    private static final String JSON_MAP = "{'type':'map','tilewidth':16,'layers':[],'more':";
    private static final String TILESET =
            "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16'><image source='tile.png'/>";
    private static final String KILOBYTE = "x".repeat(1000);

    private final Path folder;

    private OversizedInputs(Path folder) {
        this.folder = folder;
    }

    public static void main(String[] args) throws IOException {
        OversizedInputs inputs = new OversizedInputs(Path.of(args[0]));
        inputs.sources();
        inputs.expandingShapes();
        inputs.expandingValues();
        inputs.worldFiles();
        inputs.liveImport();
    }

    private void sources() throws IOException {
        read(write("attribute.tmx", "<map name='", KILOBYTE, 20_000, "'/>"));
        read(write("comment.tmx", "<!--", KILOBYTE, 20_000, "--><map/>"));
        read(write("elements.tmx", MAP, "<a b='1'/>", 2_100_000, "</map>"));
        read(write("fewer.tmx", MAP, "<a b='1'/>", 1_500_000, "</map>"));
        read(write("text.tmj", JSON_MAP + "'", KILOBYTE, 20_000, "'}"));
        read(write("elements.tmj", JSON_MAP + "[", "{},", 2_100_000, "{}]}"));
        read(write("fewer.tmj", JSON_MAP + "[", "{},", 1_500_000, "{}]}"));
        write(
                "big.tx",
                "<template><object><properties><property name='p' value='",
                KILOBYTE,
                1000,
                "'/></properties></object></template>");
        read(write(
                "templates.tmx", MAP + "<objectgroup>", "<object template='big.tx'/>", 1000, "</objectgroup></map>"));
        read(write("lists.ldtk", "{'levels':[", "[],", 3_000_000, "[]]}"));
        read(write("line.level", "PolyWall", " 1", 8_000_000, ""));
        read(write("atrinik/hall", "arch map\nmsg\n", "a\n", 8_000_000, "endmsg\nend\n")
                .getParent());

        writeHeaderOfPng(folder.resolve("sheet.png"), 16_384, 8, 2);
        read(write(
                "image.tmx",
                MAP + "<imagelayer><image source='sheet.png' trans='ff00ff'/></imagelayer></map>",
                "",
                0,
                ""));
    }

    /** Small files, of whose points and shapes an import would make more than the heap holds. */
    private void expandingShapes() throws IOException {
        read(write(
                "points.tmx",
                MAP + "<objectgroup><object><polygon points='",
                "1,1 ",
                3_000_000,
                "'/></object></objectgroup></map>"));
        ImageIO.write(
                new BufferedImage(16, 16, BufferedImage.TYPE_INT_RGB),
                "png",
                folder.resolve("tile.png").toFile());
        String shaped = MAP + TILESET + "<tile id='0'><objectgroup>";
        String afterShapes = "</objectgroup></tile></tileset>";
        String line = "<object><polyline points='" + "1,1 2,3 ".repeat(2000) + "'/></object>";
        read(write("shapes.tmx", shaped, line, 1500, afterShapes + "</map>"));
        read(write(
                "shaped.tmx",
                shaped + line + afterShapes + "<objectgroup>",
                "<object gid='1'/>",
                3000,
                "</objectgroup></map>"));
        String layer = "<layer width='32' height='32'><data encoding='csv'>" + "1,".repeat(1023) + "1</data></layer>";
        read(write("cells.tmx", shaped, "<object width='1' height='1'/>", 1024, afterShapes + layer + "</map>"));
        String turned = "<transformations hflip='1' rotate='1'/>" + "<tile id='0' terrain=',,,'/>".repeat(1000);
        read(write("terrains.tmx", MAP + TILESET + turned, "<terraintypes/>", 1000, "</tileset></map>"));
    }

    /** The same for names, properties and pictures. */
    private void expandingValues() throws IOException {
        read(write(
                "wang.tmx",
                MAP + TILESET + "<wangsets><wangset><wangtile tileid='0' wangid='",
                "1,",
                6_000_000,
                "1'/></wangset></wangsets></tileset></map>"));
        String members = IntStream.range(0, 4000)
                .mapToObj(i -> "{'name':'m" + i + "','value':1}")
                .collect(Collectors.joining(","));
        write(
                "classes/game.tiled-project",
                "{'propertyTypes':[{'name':'Big','members':[" + members + "]}]}",
                "",
                0,
                "");
        read(write(
                "classes/map.tmx",
                MAP + "<properties><property name='p' type='list'>",
                "<item type='class' propertytype='Big'/>",
                5000,
                "</property></properties></map>"));
        String ldtk =
                "{'jsonVersion':'1.5.3','defaultGridSize':16,'levels':[{'identifier':'a','pxWid':16,'pxHei':16,'layerInstances':[{'__type':'Tiles','__identifier':'t','__gridSize':16,'__cWid':1,'__cHei':1,'layerDefUid':2,'__tilesetDefUid':1,'gridTiles':[{'px':[0,0],'src':[0,0]}]}]}],"
                        + "'defs':{'layers':[{'uid':2,'identifier':'t','__type':'Tiles','gridSize':16}],'tilesets':[{'uid':1,'identifier':'s','tileGridSize':16,";
        read(write("stand-in.ldtk", ldtk + "'pxWid':8192,'pxHei':4096}]}}", "", 0, ""));
        String ids = IntStream.range(0, 1_000_000).mapToObj(Integer::toString).collect(Collectors.joining(","));
        read(write(
                "tags.ldtk",
                ldtk + "'pxWid':16,'pxHei':16,'enumTags':[{'enumValueId':'a','tileIds':[" + ids + "]}]}]}}",
                "",
                0,
                ""));
    }

    private void worldFiles() throws IOException {
        Path world = Files.createDirectories(folder.resolve("files/art")).getParent();
        writeHeaderOfPng(world.resolve("art/deep.png"), 4096, 16, 6);
        byte[] music = SampleMedia.tone("ogg");
        Path sounds = Files.createDirectories(world.resolve("sounds"));
        for (int i = 0; i < 5; i++) {
            // Nothing after an Ogg file's last page is looked at.
            Files.write(sounds.resolve(i + ".ogg"), Arrays.copyOf(music, 14 << 20));
        }
        MediaLoader.check(world).stream().sorted().forEach(System.out::println);

        for (int i = 0; i < 30; i++) {
            write("files/scripts/" + i + ".lua", "--", KILOBYTE, 1000, "");
        }
        print(() -> ScriptFiles.in(world));
        write("files/world.toml", "name = ", "[", 500_000, "");
        print(() -> new WorldFolder(world).settings());
        write("rules/terrace-import.toml", "solid = ", "[", 60_000, "");
        read(write("rules/map.tmx", MAP + "</map>", "", 0, ""));
    }

    /** The walls are few, but their index is larger than the heap. */
    private void liveImport() {
        WorldFolder world = new WorldFolder(folder.resolve("world"));
        world.putMap(sink -> putWalls(sink, 1));
        try (SteppedWorld served = new SteppedWorld(world, Game.NONE)) {
            SteppedPlayer ann = served.join(ClientOptions.of("ann"));
            for (int walls : new int[] {100, 0}) {
                CompletableFuture<Void> importing = CompletableFuture.runAsync(() ->
                        print(() -> new WorldFolder(world.path()).putMap(sink -> putWalls(sink, walls))));
                while (!importing.isDone()) {
                    served.tick();
                    LockSupport.parkNanos(1_000_000);
                }
                served.settle();
                System.out.println("online: " + ann.isLinked() + ", walls: "
                        + served.server().world().startMap().objectCount());
            }
        }
    }

    private static void putWalls(MapSink sink, int count) {
        Level plain = Level.of(0, Grid.of(32, 32), List.of(Layer.of(0, "walls")));
        Level level = plain.withWalls(plain.walls().withCellUnits(32));
        Shape line = new Shape.Outline(List.of(Point.ZERO, Point.cornerOf(15_000, 0)), false);
        sink.finish(
                MapDefinition.of("main", List.of(level), TileCatalog.EMPTY, CellPos.ORIGIN),
                IntStream.rangeClosed(1, count)
                        .mapToObj(id -> new MapObject(
                                id,
                                "",
                                "",
                                new Placement(0, 0, Point.centreOf(0, 4 * id), line, 0),
                                null,
                                true,
                                new Role.Wall(4, false),
                                Map.of()))
                        .toList());
    }

    private void read(Path source) {
        print(() -> Importer.of(source).into(new MemoryMap()));
    }

    private void print(Runnable work) {
        try {
            work.run();
            System.out.println("accepted");
        } catch (TerraceException e) {
            System.out.println(
                    e.getMessage().replace(folder + File.separator, "").replace(File.separatorChar, '/'));
        }
    }

    private Path write(String name, String start, String piece, int count, String end) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, start.replace('\'', '"') + piece.repeat(count) + end.replace('\'', '"'));
    }

    /** Writes a PNG of one pixel that states another size and kind, which is all that a refusal may read. */
    private static void writeHeaderOfPng(Path file, int sidePx, int bitDepth, int colourType) throws IOException {
        ImageIO.write(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB), "png", file.toFile());
        ByteBuffer png = ByteBuffer.wrap(Files.readAllBytes(file));
        png.position(16).putInt(sidePx).putInt(sidePx).put((byte) bitDepth).put((byte) colourType);
        CRC32 checksum = new CRC32();
        checksum.update(png.array(), 12, 17);
        Files.write(file, png.putInt(29, (int) checksum.getValue()).array());
    }
}
