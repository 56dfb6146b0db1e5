package dev.terrace.bench.internal.screen;

import dev.terrace.bench.internal.harness.BenchmarkCommand;
import dev.terrace.bench.internal.harness.BenchmarkReport;
import dev.terrace.bench.internal.harness.ChildProcess;
import dev.terrace.bench.internal.map.SampleMap;
import dev.terrace.formats.Importer;
import dev.terrace.store.internal.folder.WorldFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "frame",
        description = "The CPU for a frame that scrolls over three layers of 16-pixel tiles at 1920 x 1080.")
public final class FrameBenchmark extends BenchmarkCommand {
    @Option(names = "--runs", paramLabel = "N", description = "How many new processes to measure on each side.")
    int runs = 3;

    @Option(names = "--engines", paramLabel = "NAME", split = ",", description = "Which to measure.")
    List<ViewerKind> subjects = List.of(ViewerKind.values());

    @Override
    protected void measure(BenchmarkReport report, Path scratch) throws IOException {
        Path tmx = new SampleMap(ScrollProcess.MAP_SIDE_CELLS).writeTmx(scratch);
        WorldFolder world = new WorldFolder(scratch.resolve("world"));
        world.putMap(Importer.of(tmx)::into);
        for (int run = 0; run < runs; run++) {
            for (ViewerKind subject : subjects) {
                Path map = subject == ViewerKind.TERRACE ? world.path() : tmx;
                report.measure(
                        subject.label(),
                        measurements -> ChildProcess.measure(
                                ChildProcess.java(List.of(), ScrollProcess.class, subject, map), measurements));
            }
        }
    }
}
