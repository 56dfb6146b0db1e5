package dev.terrace.bench.internal.chunk;

import dev.terrace.bench.internal.harness.BenchmarkCommand;
import dev.terrace.bench.internal.harness.BenchmarkReport;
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
public final class ChunkBenchmark extends BenchmarkCommand {
    @Override
    protected void measure(BenchmarkReport report, Path scratch) {
        report.measure("terrace", measurements -> {
            for (String operation : List.of("pack", "unpack", "mesh")) {
                for (BenchmarkResult fork : time(operation).getBenchmarkResults()) {
                    fork.getIterationResults()
                            .forEach(iteration -> measurements.add(
                                    operation + "_us",
                                    iteration.getPrimaryResult().getScore()));
                }
            }
            measurements.add("packed_bytes", new ChunkOperations().packedBytes());
        });
    }

    private static RunResult time(String operation) throws RunnerException {
        return new Runner(new OptionsBuilder()
                        .include(Pattern.quote(ChunkOperations.class.getName() + "." + operation))
                        .verbosity(VerboseMode.SILENT)
                        .shouldFailOnError(true)
                        .build())
                .runSingle();
    }
}
