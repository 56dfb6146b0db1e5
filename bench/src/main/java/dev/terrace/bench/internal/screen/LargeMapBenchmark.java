package dev.terrace.bench.internal.screen;

import dev.terrace.bench.internal.harness.Child;
import dev.terrace.bench.internal.harness.Figures;
import dev.terrace.bench.internal.harness.Measurement;
import dev.terrace.bench.internal.harness.Report;
import dev.terrace.bench.internal.map.SampleMap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "large-map", description = "The time and heap to import and to open a map with three full layers.")
public final class LargeMapBenchmark extends Measurement {
    /** libGDX's loader only ever adds to the heap: it is fastest if that never has to grow. */
    private static final List<String> GDX_OPTIONS = List.of("-Xms4g", "-Xmx4g", "-XX:+UseParallelGC");

    @Option(names = "--side", paramLabel = "CELLS", description = "The map's width and height.")
    int sideCells = 4096;

    @Option(names = "--runs", paramLabel = "N", description = "How many new processes to measure on each side.")
    int runs = 2;

    @Override
    protected void measure(Report report, Path scratch) throws IOException {
        Path tmx = new SampleMap(sideCells).writeTmx(scratch);
        for (int run = 0; run < runs; run++) {
            Path world = scratch.resolve("world" + run);
            report.measure(Subject.TERRACE.label(), figures -> {
                Child.measure(Child.java(List.of(), Importing.class, tmx, world), figures);
                // ./terrace also starts from an archive of the classes that an earlier run loaded.
                Path archive = scratch.resolve("classes.jsa");
                if (!Files.exists(archive)) {
                    open(world, List.of("-XX:ArchiveClassesAtExit=" + archive, "-Xlog:disable"), new Figures());
                }
                open(world, List.of("-XX:SharedArchiveFile=" + archive), figures);
            });
            report.measure(
                    Subject.LIBGDX.label(),
                    figures -> Child.measure(Child.java(GDX_OPTIONS, Opening.class, Subject.LIBGDX, tmx), figures));
        }
    }

    private void open(Path world, List<String> options, Figures figures) throws IOException {
        Child.measure(Child.java(options, Opening.class, Subject.TERRACE, world, sideCells), figures);
    }
}
