package dev.terrace.bench.internal.harness;

import dev.terrace.world.internal.Folders;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Option;

/** A command that fills a report and prints it. */
public abstract class BenchmarkCommand implements Callable<Integer> {
    @Option(names = "--json", description = "Print one JSON object, with a member for each subject.")
    boolean json;

    /** Measures each subject with {@link BenchmarkReport#measure}. The scratch folder is deleted afterwards. */
    protected abstract void measure(BenchmarkReport report, Path scratch) throws Exception;

    @Override
    public final Integer call() throws Exception {
        BenchmarkReport report = new BenchmarkReport();
        Path scratch = Folders.temporary();
        try {
            measure(report, scratch);
        } finally {
            Folders.delete(scratch);
        }
        System.out.println(json ? report.toJson().toPrettyString() : report.toTable());
        return report.hasFailures() ? 1 : 0;
    }
}
