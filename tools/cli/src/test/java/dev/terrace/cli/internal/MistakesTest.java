package dev.terrace.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the commands do when a person slips. */
class MistakesTest {
    private final StringWriter output = new StringWriter();

    @TempDir
    Path world;

    @BeforeEach
    void makeWorld() {
        assertThat(run("new", world)).isZero();
    }

    @Test
    void checkReportsAStartMapThatServeWouldRefuse() throws IOException {
        Files.writeString(world.resolve("world.toml"), "start_map = \"mian\"");

        assertThat(run("check", world)).isEqualTo(1);
        assertThat(output.toString()).contains("start_map is mian, but the maps are main");
    }

    @Test
    void renderOverwritesOnlyAPicture() {
        assertThat(run("render", world, world.resolve("world.db"))).isEqualTo(1);
        assertThat(run("check", world)).isZero();

        for (int time = 0; time < 2; time++) {
            assertThat(run("render", world, world.resolve("map.PNG"), "--region", "0,0,1,1"))
                    .isZero();
        }
    }

    private int run(Object... arguments) {
        PrintWriter writer = new PrintWriter(output, true);
        return Main.commandLine()
                .setOut(writer)
                .setErr(writer)
                .execute(Stream.of(arguments).map(Object::toString).toArray(String[]::new));
    }
}
