package dev.terrace.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameMap;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.Folders;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.TileCatalog;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportCommandsTest {
    private static final String MAP = """
            <map width="3" height="1" tilewidth="32" tileheight="32" backgroundcolor="#000000">
              <tileset firstgid="1" name="land" tilewidth="32" tileheight="32"><image source="land.png"/></tileset>
              <layer name="Ground" width="3" height="1"><data encoding="csv">1,2147483649,0</data></layer>
              <layer name="Walls" width="3" height="1"><data encoding="csv">1,0,0</data></layer>
              <objectgroup><object/></objectgroup>
            </map>""";

    @TempDir
    Path folder;

    private Path source;
    private Path world;

    @BeforeEach
    void writeSource() throws IOException {
        ImageIO.write(
                new BufferedImage(32, 32, BufferedImage.TYPE_INT_ARGB),
                "png",
                folder.resolve("land.png").toFile());
        source = Files.writeString(folder.resolve("a.tmx"), MAP);
        world = folder.resolve("world");
    }

    @Test
    void infoDescribesWhatWasImported() {
        assertThat(run(0, "import", source, world, "--solid-layer", "Walls"))
                .contains("3 tiles, 1 object. Players start at 1, 0.", "Not carried over:", "- the background colour");

        assertThat(run(0, "info", world, "--json")).isEqualToIgnoringWhitespace("""
                {"maps": [{"name": "main", "objects": 1, "levels": [
                  {"z": 0, "tiles": 3, "flipped": 1, "bounds": [0, 0, 1, 0],
                   "floor": 2, "solid": 1, "opaque": 0, "wall_area": 0}]}],
                 "tilesets": [{"name": "land", "tiles": 1}]}""");
        assertThat(run(0, "info", world)).contains("map main", "2 floor, 1 solid", "Walls");
    }

    @Test
    void anImportAddsOrReplacesOneMap() throws IOException {
        run(0, "import", source, world);
        run(0, "import", source, world, "--map", "cave");
        Files.writeString(source, MAP.replace("<object/>", ""));
        run(0, "import", source, world);

        assertThat(run(0, "info", world)).containsSubsequence("2 maps", "map main: 0 objects", "map cave: 1 object");
    }

    @Test
    void aFailedImportChangesNothing() throws IOException {
        Path broken = Files.writeString(folder.resolve("b.tmx"), MAP.replace("firstgid=\"1\"", "firstgid=\"2\""));

        assertThat(run(1, "import", broken, world)).hasLineCount(1).contains("b.tmx:3");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.tmx", "b.tmx", "land.png");

        run(0, "import", source, world);
        String before = run(0, "info", world);
        run(1, "import", broken, world);
        assertThat(run(0, "info", world)).isEqualTo(before);
    }

    @Test
    void anExportedFolderImportsAgain() {
        run(0, "import", source, world);

        assertThat(run(0, "export", world, folder.resolve("out"), "--format", "chunks"))
                .contains("2 files", "- objects: 1");
        assertThat(run(0, "import", folder.resolve("out"), world, "--replace")).contains("2 tiles");
    }

    @Test
    void anExportHasAnObjectThatAGameRemovedUnlessItIsAsPlayed() throws IOException {
        run(0, "import", Files.writeString(source, MAP.replace("<object/>", "<object name=\"coin\"/>")), world);
        try (SteppedWorld played = new SteppedWorld(new WorldFolder(world), Game.NONE)) {
            GameMap map = played.server().world().startMap();
            map.edit(new Edit.RemoveObject(map.object("coin").id()));
        }

        run(0, "export", world, folder.resolve("out.tmx"), "--format", "tmx");

        assertThat(run(0, "info", world)).contains("0 objects");
        assertThat(folder.resolve("out.tmx")).content().contains("name=\"coin\"");

        run(0, "export", world, folder.resolve("out.tmx"), "--format", "tmx", "--overwrite", "--as-played");
        assertThat(folder.resolve("out.tmx")).content().doesNotContain("name=\"coin\"");
    }

    @Test
    void aSourceIsPlayedFromAWorldThatLastsUntilItIsClosed() {
        PrintWriter out = new PrintWriter(new StringWriter());
        Path temporary;
        try (LocalWorld local = LocalWorld.of(source, out)) {
            temporary = local.folder().path();
            assertThat(run(0, "info", temporary)).contains("map main: 1 object");
        }
        assertThat(temporary).doesNotExist();

        run(0, "import", source, world);
        try (LocalWorld local = LocalWorld.of(world, out)) {
            assertThat(local.folder().path()).isEqualTo(world);
        }
        assertThat(world).isNotEmptyDirectory();
    }

    @Test
    void twoTilesAMillionCellsApartImportInASmallHeap() throws Exception {
        Files.writeString(source, """
            <map infinite="1" tilewidth="32" tileheight="32">
              <tileset firstgid="1" name="land" tilewidth="32" tileheight="32"><image source="land.png"/></tileset>
              <layer name="Ground"><data encoding="csv">
                <chunk x="-500000" y="-500000" width="1" height="1">1</chunk>
                <chunk x="500000" y="500000" width="1" height="1">1</chunk>
              </data></layer>
            </map>""");
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx64m",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "import",
                        source.toString(),
                        world.toString())
                .redirectErrorStream(true)
                .start();
        String output = new String(java.getInputStream().readAllBytes(), UTF_8);

        assertThat(java.waitFor()).as(output).isZero();
        assertThat(run(0, "info", world, "--json")).contains("\"tiles\":2,", "[-500000,-500000,500000,500000]");
    }

    /** All that a command prints. */
    static String run(int expectedStatus, Object... args) {
        StringWriter output = new StringWriter();
        PrintWriter writer = new PrintWriter(output);
        int status = Main.commandLine()
                .setOut(writer)
                .setErr(writer)
                .execute(Stream.of(args).map(String::valueOf).toArray(String[]::new));
        assertThat(status).as(output.toString()).isEqualTo(expectedStatus);
        return output.toString();
    }

    @Test
    void checkReportsFaultsOfStorageAndOfAuthoringTogether() throws IOException {
        run(0, "import", source, world);
        assertThat(run(0, "check", world)).contains("no faults");

        Level level = Level.of(0, Grid.of(32, 32), List.of()).withLinks(true, false);
        new WorldFolder(world)
                .putMap(sink -> sink.finish(
                        MapDefinition.of("void", List.of(level), TileCatalog.EMPTY, CellPos.ORIGIN), List.of()));
        Folders.delete(world.resolve("assets"));
        Files.writeString(world.resolve("world.toml"), "= 1");

        assertThat(run(1, "check", world))
                .contains(
                        "world.toml",
                        ".png",
                        "map void, level 0: it links to level 1",
                        "map void, cell 0 0 0: nobody can stand",
                        "4 faults");
    }
}
