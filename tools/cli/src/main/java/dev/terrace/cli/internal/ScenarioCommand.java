package dev.terrace.cli.internal;

import dev.terrace.games.StockGame;
import dev.terrace.scenario.internal.Scenario;
import dev.terrace.scenario.internal.ScenarioFiles;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.PlainText;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "scenario", description = "Run scenarios on a real server and real clients.")
final class ScenarioCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "FILE", arity = "1..*", description = "Scenario files, or folders that hold some.")
    List<Path> paths;

    @Option(
            names = "--world",
            paramLabel = "WORLD",
            description =
                    "Play on a copy of this world, with its scripts. By default a scenario that draws no level is played on the world in whose folder it lies.")
    @Nullable
    Path world;

    @Override
    public Integer call() {
        List<Path> files = paths.stream()
                .flatMap(path -> Files.isDirectory(path) ? ScenarioFiles.under(path).stream() : Stream.of(path))
                .toList();
        int failed = 0;
        for (Path file : files) {
            try {
                run(file);
                spec.commandLine().getOut().println("ok " + file);
            } catch (TerraceException | AssertionError e) {
                spec.commandLine().getErr().println("terrace: " + PlainText.of(String.valueOf(e.getMessage())));
                failed++;
            }
        }
        spec.commandLine()
                .getOut()
                .println(ReportText.count(files.size() - failed, "scenario") + " passed, " + failed + " failed");
        return failed == 0 ? CommandLine.ExitCode.OK : Main.FAILED;
    }

    private void run(Path file) {
        Scenario scenario = Scenario.read(file);
        if (world == null && scenario.drawsLevels()) {
            scenario.run();
            return;
        }
        WorldFolder folder = world == null ? ScenarioFiles.worldAround(file) : new WorldFolder(world);
        if (folder == null) {
            throw new TerraceException(
                    file + ": it draws no level, and lies in no world's folder; name one with --world");
        }
        scenario.runOnCopyOf(folder, StockGame::of);
    }
}
