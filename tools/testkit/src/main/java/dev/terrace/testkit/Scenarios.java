package dev.terrace.testkit;

import dev.terrace.scenario.internal.Scenario;
import dev.terrace.scenario.internal.ScenarioFiles;
import dev.terrace.server.game.Game;
import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/** Runs scenario files as JUnit tests. */
public final class Scenarios {
    private Scenarios() {}

    /** A test for each {@code .scenario} file under a folder, with a game of its own, for a {@code @TestFactory} to return. */
    public static Stream<DynamicTest> in(Path folder, Supplier<Game> game) {
        return ScenarioFiles.under(folder).stream()
                .map(file -> DynamicTest.dynamicTest(
                        folder.relativize(file).toString(),
                        file.toUri(),
                        () -> Scenario.read(file).run(new FreshGame(game))));
    }
}
