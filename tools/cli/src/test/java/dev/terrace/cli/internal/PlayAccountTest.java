package dev.terrace.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Imports small maps that each have one of the habits of real games' maps. */
class PlayAccountTest {
    private static final Path CASES = Path.of("src/test/resources/cases");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            art-on-collision-layer     | 3 | 0    | 1, 1 | 3 cells on the layer "hut-collisions", by its name
            start-tile-layer           | 3 | 0    | 0, 1 | Hidden in play, as markers: "start"
            bridge-over-solid          | 2 | 0    | 1, 1 | Opened: 1 cell
            solid-ignores-layer-offset | 3 | 0    | 2, 1 | Reachable from there: 12 of 18 walkable cells (66%)
            solid-tile-as-object       | 0 | 1024 | 1, 1 | 1 object on the layer "things", by solid = true
            project-class-defaults     | 3 | 0    | 1, 1 | 3 cells on the layer "rocks", by solid = true
            nothing-blocks-no-warning  | 3 | 0    | 1, 1 | by ge_collide = true
            """)
    void aMapPlaysAsItsAuthorMeant(String name, int solid, int wallArea, String start, String told) {
        assertThat(run("import", CASES.resolve(name + "/m.tmx"), world()))
                .contains("Start: " + start + ", on ", told)
                .doesNotContain("nothing blocks");
        assertThat(run("info", world(), "--json").replaceAll("\\s", ""))
                .contains("\"solid\":" + solid + ",", "\"wall_area\":" + wallArea + "}");
    }

    @Test
    void artThatBlocksIsDrawnAndTheOverlayShowsWhatItCutsOff() throws IOException {
        run("import", CASES.resolve("art-on-collision-layer/m.tmx"), world());
        BufferedImage sheet =
                ImageIO.read(CASES.resolve("art-on-collision-layer/t.png").toFile());

        BufferedImage plain = render();
        BufferedImage overlaid = render("--overlay", "play");

        assertThat(plain.getRGB(80, 48)).isEqualTo(sheet.getRGB(48, 16));
        assertThat(new Color(overlaid.getRGB(48, 48)).getBlue())
                .as("the start is white")
                .isGreaterThan(200);
        assertThat(new Color(overlaid.getRGB(176, 48)).getRed())
                .as("what cannot be reached is yellow, and not green")
                .isGreaterThan(new Color(overlaid.getRGB(16, 48)).getRed() + 50);
    }

    @Test
    void markersAreDrawnAsTheSourceShowedThemButNotInPlay() throws IOException {
        Path from = CASES.resolve("start-tile-layer");
        Files.copy(from.resolve("t.png"), folder.resolve("t.png"));
        String startOnTop =
                Files.readString(from.resolve("m.tmx")).replaceFirst("(?s)(<layer.*?</layer>)(.*)</map>", "$2$1</map>");
        run("import", Files.writeString(folder.resolve("m.tmx"), startOnTop), world());
        BufferedImage played = render();

        assertThat(played.getRGB(16, 48)).isEqualTo(played.getRGB(16, 16));
        assertThat(render("--only", "tiles").getRGB(16, 48)).isNotEqualTo(played.getRGB(16, 48));
    }

    @Test
    void aMapInWhichNothingBlocksGetsTheLinesToPaste() throws IOException {
        Path from = CASES.resolve("art-on-collision-layer");
        Files.copy(from.resolve("t.png"), folder.resolve("t.png"));
        Path map = Files.writeString(
                folder.resolve("m.tmx"), Files.readString(from.resolve("m.tmx")).replace("hut-collisions", "huts"));

        assertThat(run("import", map, world())).contains("nothing blocks", "--solid-layer", "layers = [\"huts\"]");
    }

    private BufferedImage render(Object... options) throws IOException {
        Path picture = folder.resolve("map.png");
        run(Stream.concat(Stream.of("render", world(), picture), Stream.of(options))
                .toArray());
        return ImageIO.read(picture.toFile());
    }

    private Path world() {
        return folder.resolve("world");
    }

    private static String run(Object... arguments) {
        StringWriter output = new StringWriter();
        assertThat(CommandRunner.run(output, arguments)).as("%s", output).isZero();
        return output.toString();
    }
}
