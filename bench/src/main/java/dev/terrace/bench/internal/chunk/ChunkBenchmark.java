package dev.terrace.bench.internal.chunk;

import dev.terrace.bench.internal.harness.Measurement;
import dev.terrace.bench.internal.harness.Report;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine.Command;

@Command(name = "chunk", description = "The time to pack, unpack and mesh one chunk, by JMH.")
public final class ChunkBenchmark extends Measurement {
    @Override
    protected void measure(Report report, Path scratch) {
        report.measure("terrace", figures -> {
            for (String operation : List.of("pack", "unpack", "mesh")) {
                for (BenchmarkResult fork : time(operation).getBenchmarkResults()) {
                    fork.getIterationResults()
                            .forEach(iteration -> figures.add(
                                    operation + "_us",
                                    iteration.getPrimaryResult().getScore()));
                }
            }
            figures.add("packed_bytes", new ChunkWork().packedBytes());
        });
    }

    private static RunResult time(String operation) throws RunnerException {
        return new Runner(new OptionsBuilder()
                        .include(Pattern.quote(ChunkWork.class.getName() + "." + operation))
                        .verbosity(VerboseMode.SILENT)
                        .shouldFailOnError(true)
                        .build())
                .runSingle();
    }
}
