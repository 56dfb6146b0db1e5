package dev.terrace.bench.internal.screen;

import dev.terrace.bench.internal.harness.Child;
import dev.terrace.bench.internal.harness.Measurement;
import dev.terrace.bench.internal.harness.Report;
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
public final class FrameBenchmark extends Measurement {
    @Option(names = "--runs", paramLabel = "N", description = "How many new processes to measure on each side.")
    int runs = 3;

    @Option(names = "--engines", paramLabel = "NAME", split = ",", description = "Which to measure.")
    List<Subject> subjects = List.of(Subject.values());

    @Override
    protected void measure(Report report, Path scratch) throws IOException {
        Path tmx = new SampleMap(Scrolling.MAP_SIDE_CELLS).writeTmx(scratch);
        WorldFolder world = new WorldFolder(scratch.resolve("world"));
        world.putMap(Importer.of(tmx)::into);
        for (int run = 0; run < runs; run++) {
            for (Subject subject : subjects) {
                Path map = subject == Subject.TERRACE ? world.path() : tmx;
                report.measure(
                        subject.label(),
                        figures -> Child.measure(Child.java(List.of(), Scrolling.class, subject, map), figures));
            }
        }
    }
}
