package dev.terrace.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.scenario.internal.Scenario;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A server that fails ends its process, says why, and has status 1. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(120)
class ExitStatusTest {
    @TempDir
    Path folder;

    private Path world;
    private Process process;

    @BeforeEach
    void createTheWorld() {
        world = folder.resolve("world");
        new WorldFolder(world).putMap(Scenario.parse("yard", "level 0\n ....").map()::copyTo);
    }

    @AfterEach
    void stop() throws InterruptedException {
        process.destroyForcibly().waitFor();
    }

    @ParameterizedTest
    @ValueSource(strings = {"dies", "dies after main"})
    void aDeadTickThreadEndsAGamesProcess(String how) throws Exception {
        start(FailingGame.class, how, world.toString());

        awaitLine("OutOfMemoryError: in a timer");

        assertThat(process.waitFor()).isOne();
    }

    @Test
    void aStopWhoseLastSaveFailedIsNoCleanStop() throws Exception {
        start(FailingGame.class, "cannot save", world.toString());
        awaitLine("running");

        process.toHandle().destroy();

        awaitLine("the last changes could not be saved: the disk is full");
        assertThat(process.waitFor()).isOne();
    }

    @Test
    void aScriptThatHangsIsNamedAndSigtermSavesNothingOfItsTick() throws Exception {
        Files.writeString(Files.createDirectories(world.resolve("scripts")).resolve("slow.lua"), """
                terrace.after(1, function()
                  terrace.map():add_object{ x = 1, y = 0, name = "half" }
                  string.find(("a"):rep(200), ("a*"):rep(40) .. "b")
                end)
                """);
        start(Main.class, "serve", world.toString(), "--listen", "127.0.0.1:0");
        awaitLine("and is in scripts/slow.lua, in a timer");

        process.toHandle().destroy();

        assertThat(process.waitFor()).isOne();
        try (WorldStore store = new WorldFolder(world).open()) {
            assertThat(store.map(store.mapNames().get(0)).objects())
                    .noneMatch(object -> object.name().equals("half"));
        }
    }

    private void start(Class<?> main, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-Djava.io.tmpdir=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        command.addAll(List.of(arguments));
        process = new ProcessBuilder(command).redirectErrorStream(true).start();
    }

    private void awaitLine(String text) {
        assertThat(process.inputReader().lines().anyMatch(line -> line.contains(text)))
                .as(text)
                .isTrue();
    }
}
