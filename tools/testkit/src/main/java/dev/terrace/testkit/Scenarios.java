package dev.terrace.testkit;

import dev.terrace.scenario.internal.Scenario;
import dev.terrace.server.game.Game;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.FileErrors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/** Runs scenario files as JUnit tests. */
public final class Scenarios {
    private Scenarios() {}

    /** A test for each {@code .scenario} file under a folder, with a game of its own, for a {@code @TestFactory} to return. */
    public static Stream<DynamicTest> in(Path folder, Supplier<Game> game) {
        List<Path> files;
        try (Stream<Path> all = Files.walk(folder)) {
            files = all.filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".scenario"))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw FileErrors.of(folder, e);
        }
        if (files.isEmpty()) {
            throw new TerraceException(folder + ": it holds no .scenario file");
        }
        return files.stream()
                .map(file -> DynamicTest.dynamicTest(
                        folder.relativize(file).toString(),
                        file.toUri(),
                        () -> Scenario.read(file).run(new FreshGame(game))));
    }
}
