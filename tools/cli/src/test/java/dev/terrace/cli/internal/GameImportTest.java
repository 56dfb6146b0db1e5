package dev.terrace.cli.internal;

import static dev.terrace.cli.internal.ImportCommandsTest.run;
import static dev.terrace.cli.internal.ReplacingMapsTest.runBeside;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** One command imports a folder, a project or a world file as separate maps, and joins them. */
@Timeout(60)
class GameImportTest {
    private static final String TILESET = """
        <tileset name="land" tilewidth="32" tileheight="32"><image source="land.png"/></tileset>""";
    private static final String GATE = "<object id='9' name='gate' x='64' y='32' width='32' height='32'/>";

    @TempDir
    Path folder;

    private Path game;
    private Path world;

    @BeforeEach
    void writeAGame() throws IOException {
        game = Files.createDirectory(folder.resolve("game"));
        world = folder.resolve("world");
        ImageIO.write(
                new BufferedImage(64, 32, BufferedImage.TYPE_INT_ARGB),
                "png",
                game.resolve("land.png").toFile());
        write("land.tsx", TILESET);
        writeMap("cave.tmx", exit(1, "town.json#gate"));
        writeMap("town.tmx", exit(1, "Cave.tmx,2,0") + GATE);
    }

    @Test
    void eachMapFileBecomesAMapAndPortalsFindTheirFilesAndEntries() throws IOException {
        writeMap(
                "east/house.tmx",
                exit(1, "../west/house.tmx#gate") + exit(2, "attic.tmx") + exit(3, "../town.tmx#well"));
        writeMap("west/house.tmx", GATE);
        write("package.json", "{\"name\": \"game\", \"type\": \"module\"}");
        write("list.json", "[1, 2]");
        write("notes.json", "{ // a comment");
        write("build.xml", "<project/>");
        write("rules/walls.tmx", "<map tilewidth='32'><layer name='input_Ground'/><layer name='output_Ground'/></map>");

        assertThat(run(0, "import", game, world))
                .contains("Imported 4 maps", "Start: map town", "walls.tmx", "notes.json", "\"attic.tmx\"", "town#well")
                .contains("No way leads from town to: east/house, west/house.")
                .doesNotContain("--map", "outside");

        assertThat(mapNames()).containsExactly("town", "cave", "east/house", "west/house");
        assertThat(portalsOf("cave")).containsExactly(new Role.Portal("town", new CellPos(2, 1, 0)));
        assertThat(portalsOf("town")).containsExactly(new Role.Portal("cave", new CellPos(2, 0, 0)));
        assertThat(portalsOf("east/house")).startsWith(new Role.Portal("west/house", new CellPos(2, 1, 0)));
        assertThat(run(0, "info", world)).containsOnlyOnce("land");
    }

    @Test
    void playersStartOnTheMapWithMostNeighboursAndAreToldHowItPlays() throws IOException {
        Files.delete(game.resolve("town.tmx"));
        writeMap("cave.tmx", exit(1, "square") + exit(2, "square") + exit(3, "square") + exit(4, "attic"));
        writeMap("inn.tmx", exit(1, "square"));
        writeMap("shop.tmx", exit(1, "square"));
        writeMap("square.tmx", exit(1, "cave") + exit(2, "inn") + exit(3, "shop"));

        assertThat(run(0, "import", game, world))
                .contains(
                        "Start: map square, as it has the most neighbours",
                        "On that map: 1, 1, in the middle",
                        "9 of 9 walkable cells");

        Files.delete(game.resolve("square.tmx"));
        for (String small : List.of("cave.tmx", "inn.tmx")) {
            Files.writeString(
                    game.resolve(small), Files.readString(game.resolve(small)).replace(">1,1,", ">0,1,"));
        }
        assertThat(run(0, "import", game, folder.resolve("other"))).contains("Start: map shop, as it is the largest");
    }

    @Test
    void targetsInPixelsOrLeftAtZeroLeadWherePlayersCanStand() throws IOException {
        Path town = writeMap("town.tmx", "<object id='1' name='player' x='40' y='70'/>");
        Files.writeString(town, Files.readString(town).replace(">1,1,", ">0,1,"));
        writeMap("cave.tmx", exit(1, "town.tmx,80,48") + exit(2, "town.tmx,0,0"));

        run(0, "import", game, world);

        assertThat(portalsOf("cave"))
                .containsExactly(
                        new Role.Portal("town", new CellPos(2, 1, 0)), new Role.Portal("town", new CellPos(1, 2, 0)));
    }

    @Test
    void aMapThatIsImportedAloneKeepsItsGamesRules() throws IOException {
        write("terrace-import.toml", "[solid]\nlayers = ['Ground']");

        assertThat(run(0, "import", writeMap("maps/inn.tmx", ""), world))
                .contains("9 cells on the layer \"Ground\", by terrace-import.toml");
    }

    @Test
    void oneBadMapIsNamedAndNothingChanges() throws IOException {
        write("zoo.json", "{\"infinite\": false, \"layers\": [");
        assertThat(run(1, "import", game, world)).hasLineCount(1).contains("zoo.json");
        assertThat(world).doesNotExist();

        Files.delete(game.resolve("zoo.json"));
        run(0, "import", game, world);
        String before = run(0, "info", world);
        writeMap("cave.tmx", "");
        write("zoo.tmx", "<map");

        assertThat(run(1, "import", game, world)).contains("zoo.tmx");
        assertThat(run(0, "info", world)).isEqualTo(before);
    }

    @Test
    void aRunningWorldTakesOnlyWhatChangedAndKeepsBuildersWork() throws IOException {
        writeMap("shed.tmx", "");
        writeMap("yard.tmx", GATE);
        run(0, "import", game, world);
        try (SteppedWorld served = new SteppedWorld(new WorldFolder(world), Game.NONE)) {
            SteppedPlayer ann = served.join(ClientOptions.of("ann"));
            GameWorld running = served.server().world();
            running.player("ann").teleport(running.map("shed"), CellPos.ORIGIN);
            served.edit(new Edit.PutObject(running.map("town").object(9).withKind("arch")));
            writeMap("cave.tmx", GATE);
            writeMap("more/yard.tmx", "");
            Files.delete(game.resolve("shed.tmx"));

            assertThat(runBeside(served, 0, "import", game, world))
                    .contains(
                            "New: more/yard.",
                            "Replaced: cave (snapshot 1).",
                            "gone: shed (snapshot 2).",
                            "left alone: 2 maps");
            assertThat(running.maps())
                    .extracting(GameMap::name)
                    .containsExactlyInAnyOrder("town", "cave", "yard", "more/yard");
            assertThat(running.map("cave").object(9)).isNotNull();
            assertThat(running.player("ann").map().name()).isEqualTo("town");
            assertThat(ann.isLinked()).isTrue();

            writeMap("town.tmx", GATE);
            writeMap("cave.tmx", "");
            assertThat(runBeside(served, 1, "import", game, world))
                    .contains("map town holds builders' edits", "--replace");
            assertThat(running.map("cave").object(9)).isNotNull();
            assertThat(running.map("town").object(9).kind()).isEqualTo("arch");

            runBeside(served, 0, "import", game, world, "--replace");
            assertThat(running.map("town").object(9).kind()).isEmpty();
            assertThat(running.map("cave").objects()).isEmpty();
        }
    }

    @Test
    void aWatchFollowsAddedAndRemovedFilesAndSharedTilesets() throws IOException {
        StringWriter out = new StringWriter();
        world = game.resolve("world");
        try (SourceWatch watch = new SourceWatch(
                SourceImport.of(game), new WorldFolder(world), false, new PrintWriter(out), new PrintWriter(out))) {
            writeMap("more/shed.tmx", "");
            Files.delete(game.resolve("cave.tmx"));
            Files.setLastModifiedTime(game, FileTime.fromMillis(0));
            IntStream.range(0, 3).forEach(i -> watch.poll());
            assertThat(mapNames()).containsExactly("town", "shed");

            write(
                    "land.tsx",
                    TILESET.replace("<image", "<properties><property name='opaque' value='true'/></properties><image"));
            IntStream.range(0, 6).forEach(i -> watch.poll());
        }
        assertThat(out.toString().lines().filter(line -> line.startsWith("Imported")))
                .hasSize(3);
        assertThat(run(0, "info", world)).contains("9 opaque").doesNotContain("0 opaque");
    }

    @Test
    void aProjectTakesItsFoldersAndASolidLayerNeedsOnlyOneMap() throws IOException {
        Path inn = writeMap("maps/inn.tmx", "");
        Files.writeString(inn, Files.readString(inn).replace("Ground", "Bar"));
        writeMap("maps/road.tmx", "");
        Path project = write("game.tiled-project", "{\"folders\": [\"maps\"]}");

        assertThat(run(1, "import", project, world, "--solid-layer", "Baz"))
                .contains("\"Bar\", \"Things\", \"Ground\"");
        assertThat(run(2, "import", project, world, "--map", "one")).contains("--map");
        run(0, "import", project, world, "--solid-layer", "Bar");

        assertThat(mapNames()).containsExactlyInAnyOrder("inn", "road");
    }

    @Test
    void theMapsOfAWorldFileAreJoinedAtTheirEdges() throws IOException {
        writeMap("west.tmx", "");
        writeMap("east.tmx", "");
        Path both = write("all.world", """
            {"maps": [{"fileName": "west.tmx", "x": -96, "y": 0}, {"fileName": "east.tmx", "x": 0, "y": 64},
                      {"fileName": "gone.tmx", "x": 500, "y": 0}]}""");

        assertThat(run(0, "import", both, world, "--separate")).contains("gone.tmx", "1 pair of neighbours");

        assertThat(portalsOf("west")).containsExactly(new Role.Portal("east", new CellPos(1, 0, 0)));
        assertThat(portalsOf("east")).containsExactly(new Role.Portal("west", new CellPos(1, 2, 0)));
    }

    @Test
    void ldtkLevelsAreJoinedByTheirEdgesAndReferences() throws IOException {
        Path project = write("game.ldtk", """
            {"defaultGridSize": 16, "worldLayout": "Free", "levels": [%s, %s, %s],
             "defs": {"layers": [{"uid": 1, "identifier": "Things", "__type": "Entities"}],
                      "entities": [{"uid": 2, "identifier": "Door", "color": "#806040"}]}}""".formatted(
                        level("Hall", 160, "Door", "Vault"),
                        level("Porch", 208, "Door", "Lever"),
                        level("Vault", 800, "Door", "Hall"))
                .replace("\"levels\": [", "\"levels\": [" + level("Lever", 1600, "Lever", "Porch") + ","));

        run(0, "import", project, world, "--separate");

        assertThat(portalsOf("Hall"))
                .containsExactly(
                        new Role.Portal("Vault", new CellPos(1, 0, 0)), new Role.Portal("Porch", new CellPos(0, 0, 0)));
        assertThat(portalsOf("Vault")).containsExactly(new Role.Portal("Hall", new CellPos(1, 0, 0)));
        assertThat(portalsOf("Porch"))
                .as("its door refers to a lever")
                .containsExactly(new Role.Portal("Hall", new CellPos(1, 0, 0)));
    }

    /** A level of three cells in a row, with an entity in the middle that refers to the one of another level. */
    private static String level(String name, int xPx, String kind, String target) {
        return """
            {"identifier": "%1$s", "iid": "%1$s", "worldX": %2$d, "worldY": 0, "pxWid": 48, "pxHei": 16, "layerInstances": [
              {"__type": "Entities", "__identifier": "Things", "layerDefUid": 1, "__gridSize": 16, "entityInstances": [
                {"__identifier": "%3$s", "defUid": 2, "iid": "in %1$s", "px": [16, 0], "__pivot": [0, 0], "fieldInstances": [
                  {"__identifier": "to", "__type": "EntityRef", "__value": {"entityIid": "in %4$s"}}]}]}]}""".formatted(name, xPx, kind, target);
    }

    private static String exit(int id, String target) {
        return "<object id='%d' x='0' y='%d' width='32' height='32'><properties><property name='exitUrl' value='%s'/></properties></object>"
                .formatted(id, 32 * (id - 1), target);
    }

    private Path writeMap(String file, String objects) throws IOException {
        return write(file, """
            <map width="3" height="3" tilewidth="32" tileheight="32">
              <tileset firstgid="1" source="%sland.tsx"/>
              <layer name="Ground" width="3" height="3"><data encoding="csv">1,1,1,1,1,1,1,1,1</data></layer>
              <objectgroup name="Things">%s</objectgroup>
            </map>""".formatted(file.contains("/") ? "../" : "", objects));
    }

    private Path write(String file, String text) throws IOException {
        Files.createDirectories(game.resolve(file).getParent());
        return Files.writeString(game.resolve(file), text);
    }

    private List<String> mapNames() {
        try (WorldStore store = new WorldFolder(world).openToRead()) {
            return store.mapNames();
        }
    }

    private List<Role> portalsOf(String map) {
        try (WorldStore store = new WorldFolder(world).openToRead()) {
            return store.map(map).objects().stream()
                    .map(MapObject::role)
                    .filter(Role.Portal.class::isInstance)
                    .toList();
        }
    }
}
