package dev.terrace.cli.internal;

import static dev.terrace.cli.internal.ImportCommandsTest.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.generate.internal.demo.DemoMap;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.map.MapObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GenerateCommandTest {
    @TempDir
    Path folder;

    @Test
    void theTightestIslandIsItsCityAndBufferAndPassesCheck() {
        Path world = folder.resolve("world");

        assertThat(island(0, world, "--seed -3 --size 9x8 --city 3x2 --length 7 --text"))
                .isEqualTo("""
                ~~~~~~~~~
                ~.......~
                ~.......~
                ~..CCC..~
                ~..CCC..~
                ~.......~
                ~.......~
                ~~~~~~~~~
                """);
        assertThat(run(0, "check", world)).contains("no faults");
        assertThat(run(0, "info", world, "--json")).containsIgnoringWhitespaces("\"bounds\": [0, 0, 8, 7]");
    }

    @Test
    void stagesAreWrittenEvenIntoTheNewWorld() throws IOException {
        Path world = folder.resolve("world");
        Path stages = world.resolve("stages");

        String text =
                run(0, "generate", "island", world, "--text", "--resources", "wood=2, sea salt=3", "--stages", stages);

        assertThat(stages.toFile().list()).hasSize(14).contains("1-ocean.txt", "4-vertices.png", "7-sites.png");
        assertThat(stages.resolve("6-fill.txt")).hasContent(text);
        assertThat(Files.readString(stages.resolve("7-sites.txt")).replaceAll("[^R]", ""))
                .hasSize(5);
        try (WorldStore store = new WorldFolder(world).openToRead()) {
            assertThat(store.map("main").objects())
                    .extracting(MapObject::name)
                    .containsExactlyInAnyOrder("wood-1", "wood-2", "sea salt-1", "sea salt-2", "sea salt-3", "city");
        }
    }

    @Test
    void aRefusalLeavesNothingBehind() {
        Path world = folder.resolve("world");

        assertThat(island(1, world, "--size 40x30 --city 6x6 --length 39"))
                .hasLineCount(1)
                .contains("from 10 to 38");
        assertThat(island(2, world, "--size 40")).contains("is not WIDTHxHEIGHT");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void anArchipelagoIsCheckedAndDrawnThoughNothingIsStored() {
        Path world = folder.resolve("world");
        run(0, "generate", "archipelago", world);

        assertThat(run(0, "check", world)).contains("no faults");
        assertThat(run(0, "render", world, folder.resolve("far.png"), "--region", "100000,0,8,4"))
                .contains("256 x 128");
    }

    @Test
    void theDemoPassesCheck() {
        Path world = folder.resolve("world");
        new WorldFolder(world).putMap(DemoMap::writeTo);

        assertThat(run(0, "check", world)).contains("no faults");
    }

    private static String island(int status, Path world, String options) {
        return run(
                status,
                Stream.concat(Stream.of("generate", "island", world), Stream.of(options.split(" ")))
                        .toArray());
    }
}
