package dev.terrace.cli.internal;

import dev.terrace.scenario.internal.Scenario;
import dev.terrace.world.TerraceException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "scenario", description = "Run scenarios on a real server and real clients.")
final class ScenarioCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "FILE", arity = "1..*", description = "Scenario files.")
    List<Path> files;

    @Override
    public Integer call() {
        int failed = 0;
        for (Path file : files) {
            try {
                Scenario.read(file).run();
                spec.commandLine().getOut().println("ok " + file);
            } catch (TerraceException e) {
                spec.commandLine().getErr().println("terrace: " + e.getMessage());
                failed++;
            }
        }
        spec.commandLine()
                .getOut()
                .println(ReportText.count(files.size() - failed, "scenario") + " passed, " + failed + " failed");
        return failed == 0 ? CommandLine.ExitCode.OK : Main.FAILED;
    }
}
