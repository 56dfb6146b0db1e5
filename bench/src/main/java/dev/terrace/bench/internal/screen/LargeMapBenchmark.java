package dev.terrace.bench.internal.screen;

import dev.terrace.bench.internal.harness.BenchmarkCommand;
import dev.terrace.bench.internal.harness.BenchmarkReport;
import dev.terrace.bench.internal.harness.ChildProcess;
import dev.terrace.bench.internal.harness.Measurements;
import dev.terrace.bench.internal.map.SampleMap;
import dev.terrace.store.internal.sqlite.SqliteLibrary;
import dev.terrace.world.TerraceException;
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
                Path cache = scratch.resolve("cache");
                if (!Files.exists(cache)) {
                    prepare(Files.createDirectory(cache), world);
                }
                open(world, List.of(archiveIn(cache), "-Dorg.sqlite.lib.path=" + cache), measurements);
            });
            report.measure(
                    ViewerKind.LIBGDX.label(),
                    measurements -> ChildProcess.measure(
                            ChildProcess.java(GDX_OPTIONS, OpenMapProcess.class, ViewerKind.LIBGDX, tmx),
                            measurements));
        }
    }

    /** Makes what the launcher keeps: SQLite's native library, and an archive of the classes that a run has loaded. */
    private void prepare(Path cache, Path world) throws IOException {
        SqliteLibrary.copyInto(cache);
        Path classes = cache.resolve("classes.txt");
        open(world, List.of("-XX:DumpLoadedClassList=" + classes), new Measurements());
        List<String> dump = List.of("-Xshare:dump", "-XX:SharedClassListFile=" + classes, archiveIn(cache));
        Process dumping = new ProcessBuilder(ChildProcess.java(dump, OpenMapProcess.class))
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        if (dumping.onExit().join().exitValue() != 0) {
            throw new TerraceException("the classes could not be archived");
        }
    }

    private static String archiveIn(Path cache) {
        return "-XX:SharedArchiveFile=" + cache.resolve("classes.jsa");
    }

    private void open(Path world, List<String> options, Measurements measurements) throws IOException {
        ChildProcess.measure(
                ChildProcess.java(options, OpenMapProcess.class, ViewerKind.TERRACE, world, sideCells), measurements);
    }
}
