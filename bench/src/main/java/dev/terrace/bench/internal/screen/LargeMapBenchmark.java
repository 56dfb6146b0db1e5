package dev.terrace.bench.internal.screen;

import dev.terrace.bench.internal.harness.BenchmarkCommand;
import dev.terrace.bench.internal.harness.BenchmarkReport;
import dev.terrace.bench.internal.harness.ChildProcess;
import dev.terrace.bench.internal.harness.Measurements;
import dev.terrace.bench.internal.map.SampleMap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "large-map", description = "The time and heap to import and to open a map with three full layers.")
public final class LargeMapBenchmark extends BenchmarkCommand {
    /** libGDX's loader keeps nearly all that it allocates, so it is fastest with a heap that never has to grow. */
    private static final List<String> GDX_OPTIONS = List.of("-Xms4g", "-Xmx4g", "-XX:+UseParallelGC");

    @Option(names = "--side", paramLabel = "CELLS", description = "The map's width and height.")
    int sideCells = 4096;

    @Option(names = "--runs", paramLabel = "N", description = "How many new processes to measure on each side.")
    int runs = 2;

    @Override
    protected void measure(BenchmarkReport report, Path scratch) throws IOException {
        Path tmx = new SampleMap(sideCells).writeTmx(scratch);
        for (int run = 0; run < runs; run++) {
            Path world = scratch.resolve("world" + run);
            report.measure(ViewerKind.TERRACE.label(), measurements -> {
                ChildProcess.measure(ChildProcess.java(List.of(), ImportProcess.class, tmx, world), measurements);
                // ./terrace also starts from an archive of the classes that an earlier run loaded.
                Path archive = scratch.resolve("classes.jsa");
                if (!Files.exists(archive)) {
                    open(world, List.of("-XX:ArchiveClassesAtExit=" + archive, "-Xlog:disable"), new Measurements());
                }
                open(world, List.of("-XX:SharedArchiveFile=" + archive), measurements);
            });
            report.measure(
                    ViewerKind.LIBGDX.label(),
                    measurements -> ChildProcess.measure(
                            ChildProcess.java(GDX_OPTIONS, OpenMapProcess.class, ViewerKind.LIBGDX, tmx),
                            measurements));
        }
    }

    private void open(Path world, List<String> options, Measurements measurements) throws IOException {
        ChildProcess.measure(
                ChildProcess.java(options, OpenMapProcess.class, ViewerKind.TERRACE, world, sideCells), measurements);
    }
}
